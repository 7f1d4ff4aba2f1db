format: 2
game: {id: case, players: 1}
kinds: {card: {fields: {rank: number}}}
components: {card: {one: {rank: 1}, two: {rank: 2}, three: {rank: 3}, four: {rank: 4}}}
zones: {deck: {contains: card, seen_by: nobody}}
state: {sealed: {start: 0, seen_by: nobody}}
actions:
  seal: sealed = bottom(deck).rank
  promise: |
    let answer = top(deck).rank
    at end of game: gain answer wood
phases:
  setup: {do: shuffle deck}
  game: {turns: {each: 3}, actions: [seal, promise]}
scoring: {lines: {sealed: sealed, wood: wood}}
scenarios:
  - {name: both pay out, given: "move [one, four, two, three] to deck", play: [seal, promise, seal], scores: [4]}
