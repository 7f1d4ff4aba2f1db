state: {trace: 0}
procedures: {mark: trace = trace * 10 + seat(me)}
game: {id: case, title: Case, players: 3}
phases:
  game: {turn: mark}
  back: {turns: {order: reverse, from: "players[2]"}, turn: mark}
  snaking: {turns: {order: snake}, turn: mark}
  ranking:
    turns: {order: "ranked(players, it.gold)", each: 2}
    turn: |
      mark
      gold = -seat(me) if gold > 0 else 0
  bounded: {turns: {until: trace > 999}, turn: mark}
scenarios:
  - {name: clockwise, expect: trace == 123}
  - {name: reverse, start: back, expect: trace == 132}
  - {name: snake, start: snaking, expect: trace == 123321}
  - {name: a formula is worked out for each lap, given: p3.gold = 1, start: ranking, expect: trace == 312123}
  - {name: until is checked before each turn, start: bounded, expect: trace == 1231}
