format: 2
game: {id: case, players: 2}
kinds: {card: {}, trap: {parent: card}, treasure: {parent: card}, quest: {parent: card, own_back: true}}
components: {trap: {pit: {}}, treasure: {pearl: {}}, quest: {grail: {}}}
zones:
  deck: {contains: [trap, treasure], holds: card, seen_by: nobody}
  quests: {contains: quest, holds: card, seen_by: nobody}
  hand: {per: player, holds: card, seen_by: owner}
actions:
  say_trap: "if top(next(me).hand) is trap: gain 1 gold"
  say_treasure: "if top(next(me).hand) is treasure: gain 1 gold"
phases:
  setup:
    do: |
      shuffle deck
      draw 1 from deck to last(players).hand
  game: {turns: {order: "[first(players)]"}, actions: [say_trap, say_treasure]}
scenarios:
  - name: either is possible
    run: pass
    expect: possible(require top(p2.hand) is trap) and possible(require top(p2.hand) is treasure)
  - {name: a back of its own shows, run: pass, expect: not possible(require top(quests) is not quest)}
