phases:
  game: {steps: [work, feast]}
  work: {turn: gain 1 wood}
  feast: {do: gain 1 stone}
rules:
  asleep: {before: work.turn, do: require seat(me) == 2}
  wage: {after: work.turn, do: gain 1 gold}
  famine: {before: feast, do: require false}
scenarios:
  - name: a before that fails skips them
    expect: p1.wood == 0 and p1.gold == 0 and p2.wood == 1 and p2.gold == 1 and stone == 0
