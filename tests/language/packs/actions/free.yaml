actions:
  build: {group: main, do: pay 1 wood}
  sell:
    group: anytime
    do: |
      pay 1 wood
      window anytime
      gain 1 gold
  beg: {group: anytime, limit: 1 per turn, do: gain 1 stone}
phases: {game: {actions: [main], free: [anytime]}}
scenarios:
  - name: keep the turn, do not nest, and leave it finishable
    given: |
      wood = 2
      p2.wood = 1
    play:
      - {offered: [build, sell, beg], pick: sell}
      - {asked: p1, offered: [build, beg], expect: gold == 1, pick: beg}
      - {asked: p2, offered: [build, beg]}
