resources:
  wood: {max: 2 + gold}
  stone: {}
  gold: {min: -2}
  any: {one_of: [wood, stone], max: 4}
scenarios:
  - {name: gain clamps to a formula, given: gold = 1, run: gain 9 wood, expect: wood == 3}
  - {name: and to a total, given: wood = 1, run: gain 9 stone, expect: stone == 3}
  - {name: lose clamps, run: lose 9 gold, expect: gold == -2 and not possible(pay 1 gold)}
  - {name: pay may go down to the minimum, run: pay 2 gold, expect: gold == -2}
  - {name: setting keeps to them, given: wood = 9, run: gain 1 wood, expect: wood == 2}
  - {name: unless they are soft, set: {resources.wood.soft_bounds: true}, given: wood = 9, run: gain 1 wood, expect: wood == 9}
  - {name: a full wildcard asks nothing, given: stone = 4, run: gain 1 any, expect: any == 4}
