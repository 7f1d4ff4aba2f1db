actions:
  build: {group: main, do: pay 1 wood}
  dig: {group: main, do: pay 1 stone}
  rest: {group: main, fallback: true, do: gain 1 gold}
scenarios:
  - {name: is hidden by any other, given: gain 1 wood, run: act main, expect: gold == 0 and wood == 0}
  - {name: is taken when none is left, run: act main, expect: gold == 1}
