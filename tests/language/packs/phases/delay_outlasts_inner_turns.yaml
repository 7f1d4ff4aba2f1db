phases:
  game:
    turn: |
      at end of turn: gain 1 wood
      fight
      gold = wood
  fight: {turn: pass}
scenarios:
  - {name: it waits for its own turn to end, expect: gold == 0 and wood == 1}
