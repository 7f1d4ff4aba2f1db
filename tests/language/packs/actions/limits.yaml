actions:
  chop: {limit: 2 per round, do: gain 1 wood}
  rest: pass
phases:
  game: {steps: [round]}
  round: {repeat: {times: 2}, turns: {each: 3}, actions: [chop, rest]}
scenarios:
  - {name: count for each player and reset, play: [{pick_first_until: false}], expect: p1.wood == 4 and p2.wood == 4}
