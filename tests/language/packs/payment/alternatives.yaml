scenarios:
  - {name: the only affordable one is taken, given: stone = 2, run: pay 1 wood or 2 stone, expect: stone == 0}
  - name: otherwise the player picks
    given: gain 1 wood, 2 stone
    run: pay 1 wood or 2 stone
    play: [{offered: [wood, stone], pick: stone}]
    expect: wood == 1 and stone == 0
  - {name: in a gain, run: gain 1 wood or 2 stone, play: [2 stone], expect: stone == 2 and wood == 0}
