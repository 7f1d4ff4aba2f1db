state: {bonus: 0}
zones: {pile: {contains: 2 disc}, mine: {per: player}}
values:
  total: sum(bonus + wood + count(mine) for n in 1..2)
  everyones: sum(player.total for player in players)
scenarios:
  - name: each change is seen
    run: |
      require total == 0 and everyones == 0
      gain 1 wood
      require total == 2 and p2.total == 0
      bonus = 1
      require total == 4 and p2.total == 2
      move top(pile) to p2.mine
    expect: total == 4 and p2.total == 4 and everyones == 8
