resources: {wood: {start: 2}, stone: {start: 3}, any: {one_of: [wood, stone]}}
scenarios:
  - name: a name is a count, but in a list or after an amount
    run: |
      choose kind in [wood, stone]
      gain wood kind
    play: [{offered: [wood, stone], pick: stone}]
    expect: |
      stone == 5 and any == 7 and p2.any == 5
      (held(me, one) for one in any) == [2, 5]
      max([wood, stone]) == 5
