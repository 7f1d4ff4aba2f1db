format: 2
boards:
  grid: {shape: square, width: 2, height: 2}
zones: {hand: {per: player}}
kinds:
  errand: {fields: {target: zone}}
components:
  errand:
    lost: {target: "grid[3, 1]"}  # error: no
    whose: {target: hand}  # error: known before the game starts
