scenarios:
  - name: leaves the loop around the choice
    run: |
      while true:
        choose one of:
          chop: gain 1 wood
          rest: stop
      gain 1 gold
    play: [chop, chop, rest]
    expect: wood == 2 and gold == 1
  - name: also from a series
    run: |
      repeat 5 times:
        in any order:
          chop: gain 1 wood
          may rest: stop
        gain 1 stone
    play: [chop, done, rest]
    expect: wood == 1 and stone == 1
