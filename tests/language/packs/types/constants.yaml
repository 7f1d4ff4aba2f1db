params:
  a: wood  # error: must be known before the game starts
  b: 1 / 0  # error: divides by 0
state:
  c: []  # error: needs a `type`
  d: {type: truth, start: 3}  # error: is a number, but a condition
