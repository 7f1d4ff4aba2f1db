resources: {wood: {start: 2}, stone: {start: 2}, gold: {}, any: {one_of: [wood, stone, gold]}}
scenarios:
  - name: are paid in the declared order
    run: pay 2 any
    play: [{offered: [wood, stone], pick: wood}, {offered: [wood, stone], pick: stone}]
    expect: wood == 1 and stone == 1
  - {name: a later pick settles the rest, run: pay 2 any, play: [stone], expect: stone == 0}
  - {name: are not asked without a difference, run: "pay 2 wood, 1 any", expect: wood == 0 and stone == 1}
  - {name: do not count a unit twice, run: pass, expect: "not possible(pay 2 wood, 3 any)"}
  - name: are gained in the declared order
    run: gain 2 any
    play: [{offered: [wood, stone, gold], pick: stone}, {offered: [stone, gold], pick: gold}]
  - {name: are lost as far as they go, run: "lose 9 any", expect: any == 0}
