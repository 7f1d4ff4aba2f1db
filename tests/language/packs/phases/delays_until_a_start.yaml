game: {id: case, players: 2}
state: {trace: {type: list of number}, is_safe: {per: player, start: false}, marks: {per: player, type: list of number}}
resources: {power: {start: 1, max: 3}, gold: {}}
actions:
  plan: |
    at start of my next turn: trace += [10 + seat(current_player)]
    at start of next turn: trace += [20 + seat(current_player)]
    at end of my next round.turn: trace += [30 + seat(current_player)]
    at start of next round: trace += [40]
    at start of my next rest: trace += [50 + seat(current_player)]
  rest: pass
  boost: |
    power += 5 until end of turn
    is_safe = true until my next turn
    marks += [7] until end of round
    gain power gold
phases:
  game: {steps: [round]}
  round: {repeat: {times: 3}, actions: [plan, rest, boost]}
scenarios:
  - name: each block runs once, at its moment
    play: [plan, rest, rest, rest, rest, rest]
    expect: trace == [22, 40, 11, 51, 31]
  - name: a change lasts until its moment
    play:
      - boost
      - {expect: "p1.power == 1 and p1.gold == 3 and p1.is_safe and p1.marks == [7]", pick: rest}
      - {asked: p1, expect: not p1.is_safe and p1.marks is empty}
