actions:
  chop:
    do: |
      gain 1 wood
     gain 1 stone  # error: does not line up
