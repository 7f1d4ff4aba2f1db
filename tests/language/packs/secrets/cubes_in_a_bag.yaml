format: 2
game: {id: case, players: 2}
zones:
  reserve: {per: player, contains: 3 cube}
  bag: {holds: cube, seen_by: nobody}
  drawn: {holds: cube}
actions:
  pull: |
    draw 1 from bag to drawn
    as top(drawn).owner: gain 1 gold
  rest: pass
phases:
  setup:
    do: |
      for player in players: move player.reserve to bag
      shuffle bag
  game: {turns: {each: 3}, actions: [pull, rest]}
scenarios:
  - {name: a cube is still its owner's, play: [{pick_first_until: false}], expect: p1.gold == 3 and p2.gold == 3}
