procedures:
  a: |
    gain 1 wood
      gain 1 stone  # error: indented too far
  b: |
    if wood > 0:  # error: must be indented further
    gain 1 stone
  c: |
    if wood > 0:
        gain 1 stone
      gain 1 gold  # error: matches none of the lines above
  d: |
    pass
    if wood > 0:  # error: must be indented further
  e: |
    if wood > 0:  # error: must be indented further
      # only a comment
    pass
  f: |
    choose one of:
      gain 1 wood  # error: does not fit  # hint: NAME:
      gain 1 stone
