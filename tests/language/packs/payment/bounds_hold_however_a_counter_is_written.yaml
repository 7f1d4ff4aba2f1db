format: 2
kinds: {hut: {}}
resources:
  gold: {start: 3, max: 5}
  debt: {start: 0, min: -2}
  wood: {start: 1}
  stone: {start: 1}
  goods: {one_of: [wood, stone], max: 4}
  damage: {lies_on: hut, max: 2}
  heat: {start: 3, max: 5, soft_bounds: true}
zones: {yard: {per: player, contains: hut}}
scenarios:
  - {name: adding, run: gold += 4, expect: gold == 5}
  - {name: subtracting, run: gold -= 4, expect: gold == 0}
  - {name: setting, run: gold = 9, expect: gold == 5}
  - {name: another player's, run: p2.gold = -1, expect: p2.gold == 0}
  - {name: a floor below zero, run: debt -= 5, expect: debt == -2}
  - {name: a wildcard's total, run: wood += 9, expect: wood == 3 and stone == 1}
  - {name: on a piece, run: top(yard).damage += 3, expect: top(yard).damage == 2 and damage == 2}
  - {name: soft bounds let an assignment pass, run: heat += 4, expect: heat == 7}
  - {name: but not a gain, run: gain 4 heat, expect: heat == 5}
