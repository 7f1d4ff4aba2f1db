procedures:
  draw_and_lay:
    takes: {tile: tile}
    do: |
      move tile to drawn
      lay(tile)
  # The old gate has its town at the top, and its lane at the bottom.
  put:
    takes: {tile: tile, turns: number, cell: land cell}
    do: |
      tile.rotation = turns
      require fits(tile, cell)
      move tile to cell

scenarios:
  - name: the old gate starts on the table, and the rest are hidden
    covers: [TL-001, TL-002]
    run: pass
    expect: |
      land.pieces == [old_gate] and count(stack) == 29 and count(stack where it.fair) == 4
      count(p2.camp) == 4 and not p1.knows(top(stack))

  - name: a tile is offered only the cells and the turns at which it matches
    covers: [TL-003]
    given: move first(stack where it is bend) to stack
    play:
      - {asked: p1, offered: ["-1,0", "1,0", "0,1"], pick: "0,1"}
      - {offered: [2, 3], pick: 3}
      - "no"
      - asked: p2
    expect: side(top(land[0, 1]), 0) is lane and side(top(land[0, 1]), 1) is lane

  - name: a tile that fits nowhere leaves the game
    covers: [TL-004]
    given: |
      put(first(stack where it is lane_end), 2, land[0, 1])
      move bridge to stack
    play: [{asked: p2}]
    expect: bridge in box and count(land.pieces) == 2

  - name: a settler goes on the lane or the town of the new tile
    covers: [TL-005]
    run: draw_and_lay(first(stack where it is bypass))
    play: ["0,1", 1, {offered: ["0,0:s", "0,1:e", "no"], pick: "0,1:e"}]
    expect: count(camp) == 3 and first(sites.occupied).terrain is town

  - name: nobody settles with an empty camp
    covers: [TL-005]
    given: remove camp
    run: draw_and_lay(first(stack where it is straight))
    play: ["0,1"]
    expect: sites.pieces is empty

  - name: a lane that has a settler takes no other
    covers: [TL-006]
    given: move top(p2.camp) to land[0, 0].edges[3]
    run: draw_and_lay(first(stack where it is bypass))
    play: ["0,1", 1, {offered: ["0,1:e", "no"]}]

  - name: lanes end at a fork, and run straight on at a bridge
    covers: [TL-007]
    run: |
      put(bridge, 0, land[0, 1])
      put(first(stack where it is fork), 2, land[0, 2])
    expect: |
      land[0, 0].edges[3] is closed and count(land[0, 0].edges[3].tiles) == 3
      land[0, 1].edges[2].tiles == [bridge] and land[0, 1].edges[2] is not closed

  - name: two towns on one tile stay apart
    covers: [TL-007]
    run: put(first(stack where it is two_towns), 0, land[0, -1])
    expect: land[0, -1].edges[3] is closed and land[0, -1].edges[1] is not closed
