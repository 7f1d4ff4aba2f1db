resources: {wood: {}, stone: {max: 1}, any: {one_of: [wood, stone]}}
scenarios:
  - name: a pick after which the rest would not fit is not offered
    run: gain 2 any
    play: [{expect: wood == 1, offered: [wood, stone], pick: stone}]
    expect: wood == 1 and stone == 1
