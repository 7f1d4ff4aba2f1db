format: 2
game: {id: case, players: 2}
kinds: {card: {fields: {worth: number}}}
components: {card: {penny: {worth: 1}, pebble: {worth: 0}, crown: {worth: 3, copies: 6}}}
zones:
  supply: {contains: crown, holds: card}
  deck: {per: player, holds: card, contains: [2 penny, 2 pebble], seen_by: nobody}
  hand: {per: player, holds: card, seen_by: owner}
  discards: {per: player, holds: card}
actions:
  buy: move top(supply) to discards
  rest: pass
phases:
  setup: {turn: shuffle deck}
  game:
    turns: {each: 5}
    actions: [buy, rest]
    turn: |
      move hand to discards
      draw 2 from deck to hand reshuffling discards
scenarios:
  - {name: a bought card joins the deck, play: [buy, {asked: p2}], expect: count(deck + hand + discards) == 5}
