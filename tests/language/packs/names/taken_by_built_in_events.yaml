actions:
  pay: pay 1 wood  # error: `pay` already names
  pass: pass
procedures:
  gain: gain 1 wood  # error: `gain` already names
phases:
  game: {actions: [pay, pass]}
  turn: {do: pass}  # error: `turn` already names
