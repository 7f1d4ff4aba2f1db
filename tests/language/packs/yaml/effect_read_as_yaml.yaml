procedures:
  a:
    do:  # error: not `key: value` entries  # hint: `|`
      if wood > 0:
        gain 1 stone
  b:
    do:  # error: not a list  # hint: `|`
      - gain 1 wood
