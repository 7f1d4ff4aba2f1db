phases:
  game: {steps: [round, later]}
  round: {steps: [work]}
  work:
    turn: |
      at end of work: wood = wood * 10 + 2
      at end of turn: wood = wood * 10 + 1
      at end of round: wood = wood * 10 + 3
      end round
  later: {turn: pass}
scenarios:
  - {name: the turn and the phases inside end with it, expect: wood == 123}
