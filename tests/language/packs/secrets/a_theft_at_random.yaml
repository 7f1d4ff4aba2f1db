game: {id: case, players: 3}
resources: {wood: {start: 2, seen_by: owner}, stone: {start: 1, seen_by: owner}, goods: {one_of: [wood, stone]}}
actions:
  rob: |
    if next(me).goods > 0:
      choose good in units(next(me), goods) at random secretly
      take 1 good from next(me)
  rest: pass
phases: {game: {turns: {each: 2}, actions: [rob, rest]}}
scenarios:
  - {name: the thief gets what was drawn, chance: [stone], run: rob, expect: stone == 2 and p2.stone == 0}
  - name: a bundle can be named in any order
    run: choose lot in assortments(goods, 2)
    play: ["1 wood, 1 stone"]
