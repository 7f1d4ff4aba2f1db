resources:
  wood: {start: 1}
  stone: {}
  gold: {start: 3}
  any: {one_of: [wood, stone], exchanges: {wild: {pay: 1 gold, when: if_short}}}
scenarios:
  - {name: is not offered otherwise, run: pay 1 wood, expect: gold == 3}
  - {name: covers only the lack, run: pay 2 wood, expect: wood == 0 and gold == 2}
  - {name: yields to an alternative, run: pay 1 stone or 1 wood, expect: gold == 3}
  - {name: covers a wildcard whose resources are spoken for, run: "pay 1 wood, 1 any", expect: wood == 0 and gold == 2}
