format: 2
game: {id: case, players: 2}
kinds: {card: {}}
components: {card: {sun: {}, moon: {}}}
zones:
  market: {contains: card}
  hand: {per: player, holds: card, seen_by: owner}
  face_down: {per: player, holds: card, seen_by: owner}
  rack: {per: player, holds: card, seen_by: owner, tracked: true}
actions:
  say_sun: "if top(next(me).face_down) is sun: gain 1 gold"
  say_moon: "if top(next(me).face_down) is moon: gain 1 gold"
phases:
  game:
    do: |
      move market to hand
      choose card in hand "Play which face down?" secretly
      move card to face_down
    turns: {order: "[last(players)]"}
    actions: [say_sun, say_moon]
scenarios:
  - {name: the card played is not known, play: [sun, {asked: p2}], expect: "knows(p1, sun) and not knows(p2, sun)"}
  - {name: a card alone in a hand is, run: move sun to hand, expect: "knows(p2, sun)"}
  - {name: so are those in a tracked zone, run: move market to rack, expect: "knows(p2, sun) and knows(p2, moon)"}
