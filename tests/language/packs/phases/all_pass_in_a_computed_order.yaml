format: 2
game: {id: case, players: 3}
state: {up_next: {type: player}}
actions:
  auction: up_next = next(highest(players, it.gold))
  decline: |
    up_next = next(me)
    pass
phases:
  setup: {do: up_next = first(players)}
  game:
    turns: {order: "[up_next]", until_all_pass: in_a_row}
    actions: [auction, decline]
  draft:
    turns: {order: snake, until_all_pass: in_a_row}
    actions: [auction, decline]
scenarios:
  - name: all three must pass in a row
    given: p2.gold = 5
    play:
      - {asked: p1, pick: auction}
      - {asked: p3, pick: decline}
      - {asked: p1, pick: decline}
      - {asked: p2, pick: decline}
    over: true
  - name: in a snake each player counts once
    start: draft
    play: [decline, decline, decline]
    over: true
