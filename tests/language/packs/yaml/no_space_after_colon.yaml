zones:
  hand: {per:player}  # error: space after the `:`
