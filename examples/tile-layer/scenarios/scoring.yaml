procedures:
  # Two towns that the square at 0,-1 will join to the old gate's, each with a settler.
  two_rival_towns:
    do: |
      put(first(stack where it is town_end), 1, land[-1, -1])
      put(first(stack where it is town_end), 3, land[1, -1])
      move top(players[1].camp) to land[-1, -1].edges[2]
      move top(players[2].camp) to land[1, -1].edges[4]

scenarios:
  - name: a settler put in a town as it is finished scores, and comes home
    covers: [TL-008, TL-009, TL-011]
    run: draw_and_lay(first(stack where it is town_end))
    play: ["0,-1", "0,-1:s"]
    expect: points == 4 and count(camp) == 4

  - name: a finished lane scores one a tile, and three for a fair
    covers: [TL-008, TL-009]
    given: |
      put(fair_bend, 3, land[0, 1])
      move top(p2.camp) to land[0, 0].edges[3]
    run: draw_and_lay(first(stack where it is lane_end))
    play: ["1,1"]
    scores: [0, 6]

  - name: players who are level both score
    covers: [TL-006, TL-010, TL-011]
    given: two_rival_towns
    run: draw_and_lay(town_square)
    play: ["0,-1"]
    expect: sites.pieces is empty
    scores: [11, 11]

  - name: more settlers take it all
    covers: [TL-010, TL-011]
    given: |
      two_rival_towns
      move top(p2.camp) to land[0, 0].edges[1]
    run: draw_and_lay(town_square)
    play: ["0,-1"]
    expect: count(p1.camp) == 4 and count(p2.camp) == 4
    scores: [0, 11]

  - name: an unfinished town scores its tiles once, for the majority alone
    covers: [TL-013]
    run: |
      put(town_square, 1, land[0, -1])
      move top(p1.camp) to land[0, -1].edges[1]
      move top(p1.camp) to land[0, -1].edges[2]
      move top(p2.camp) to land[0, -1].edges[3]
    scores: [2, 0]

  - name: the last tile ends the game, and settlers in camp break a tie
    covers: [TL-012, TL-014]
    given: |
      remove stack where it is not fair_bend
      p1.points = 2
      move top(p2.camp) to land[0, 0].edges[3]
    play: ["0,1", 2]
    over: true
    scores: [2, 2]
    winners: [p1]
