procedures:
  a: >  # error: YAML joins these lines  # hint: `|`
    gain 1 wood
    gain 1 stone
  b:
    gain 1 wood  # error: YAML joins these lines
    gain 1 stone
