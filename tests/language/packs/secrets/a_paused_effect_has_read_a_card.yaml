format: 2
game: {id: case, players: 1}
kinds: {card: {fields: {rank: number}}}
components: {card: {one: {rank: 1}, two: {rank: 2}, three: {rank: 3}, four: {rank: 4}}}
zones: {deck: {contains: card, seen_by: nobody}}
actions:
  guess: |
    let answer = top(deck).rank
    choose n in 1..4 "Which number is on top?"
    if n == answer: gain 1 gold
phases:
  setup: {do: shuffle deck}
  game: {turns: {each: 3}, actions: [guess]}
scenarios:
  - {name: a right guess, given: move two to deck, run: guess, play: [2], expect: gold == 1}
