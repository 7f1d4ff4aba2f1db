rules:
  gift: {after: game, do: gain 1 wood, 1 stone}  # error: a comma ends the value  # hint: `|`
