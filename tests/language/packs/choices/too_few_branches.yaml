procedures:
  two: |
    choose 2 of:
      a: gain 1 wood
      b if gold > 0: gain 1 stone
scenarios:
  - {name: is a dead end, run: pass, expect: not possible(two)}
