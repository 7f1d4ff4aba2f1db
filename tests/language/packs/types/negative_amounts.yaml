procedures:
  work: |
    gain -1 wood  # error: cannot be negative  # hint: `lose`
    [price] pay 2 wood
rules:
  cheap: {modify: work.price, add: -1 wood}  # error: cannot be negative  # hint: `subtract`
