procedures:
  deep: |
    if gold == 1: end turn
    if gold == 2: end round
    if gold == 3: end game
phases:
  game: {steps: [round]}
  round:
    repeat: {times: 2}
    turn: |
      for n in 1..2: deep
      gain 1 wood
rules:
  turns: {after: round.turn, when: not during(deep), do: gain 1 stone}
  rounds: {after: round, when: current_player is none, do: gain 10 stone}
scenarios:
  - {name: turn, given: gold = 1, expect: p1.wood == 0 and p2.wood == 2 and p1.stone == 22}
  - {name: one repeat of a phase, given: gold = 2, expect: p2.wood == 0 and p1.stone == 20}
  - {name: game, given: gold = 3, expect: p1.stone == 0, over: true}
