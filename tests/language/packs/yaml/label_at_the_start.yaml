procedures:
  work: [price] pay 1 wood  # error: to have ended before this  # hint: `|`
