rules:
  gift: {after: game, do: wood = max(1, 2)}  # error: a comma ends the value
