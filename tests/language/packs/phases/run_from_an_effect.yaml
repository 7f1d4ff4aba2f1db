phases:
  game: {do: pass}
  harvest: {when: gold > 0, repeat: {times: 2}, turn: gain 1 wood}
scenarios:
  - {name: keeps its condition, run: harvest, expect: wood == 0}
  - {name: keeps its repeat, given: gold = 1, run: harvest, expect: wood == 2 and p2.wood == 2}
