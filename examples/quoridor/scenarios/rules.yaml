procedures:
  face_to_face:
    do: |
      move players[1].my_pawn to grid[size / 2 + 1, size / 2 + 1]
      move players[2].my_pawn to grid[size / 2 + 1, size / 2]

scenarios:
  - name: the pawns start opposite each other, with ten walls each
    covers: [QUO-001, QUO-002]
    run: pass
    expect: |
      count(grid) == 81
      grid[5, 9].top.owner == p1 and grid[5, 1].top.owner == p2
      count(p1.walls) == 10 and count(p2.walls) == 10

  - name: a smaller board has fewer walls and moves
    covers: [QUO-002, QUO-010]
    set: {size: 5}
    run: pass
    expect: count(walls) == 3 and move_limit == 100 and my_pawn.cell == grid[3, 5]

  - name: a turn is a step or a wall, and a wall stops a step
    covers: [QUO-003, QUO-004]
    play:
      - {asked: p1, offered: [move_pawn, build_wall], pick: move_pawn}
      - {offered: ["4,9", "5,8", "6,9"], pick: "5,8"}
      - {asked: p2, pick: build_wall}
      - across
      - "5,7:se"
      - {asked: p1, pick: move_pawn}
      - {offered: ["4,8", "6,8", "5,9"]}
    expect: count(p2.walls) == 9

  - name: a player with no walls left can only move
    covers: [QUO-003]
    given: remove walls + panels
    run: pass
    expect: not possible(build_wall)

  - name: a pawn jumps over the other
    covers: [QUO-005]
    given: face_to_face
    run: move_pawn
    play: [{offered: ["5,3", "4,5", "6,5", "5,6"]}]

  - name: with a wall behind the other pawn, the jump turns aside
    covers: [QUO-006]
    given: face_to_face
    run: |
      build_wall
      move_pawn
    play: [across, "5,3:se", {offered: ["4,4", "6,4", "4,5", "6,5", "5,6"]}]

  - name: a jump does not turn through a wall
    covers: [QUO-006]
    given: face_to_face
    run: |
      repeat 2 times: build_wall
      move_pawn
    play: [across, "5,3:se", down, "4,3:se", {offered: ["6,4", "4,5", "6,5", "5,6"]}]

  - name: walls neither stick out, overlap nor cross
    covers: [QUO-007]
    set: {size: 4, walls_each: 3}
    run: "repeat 3 times: build_wall"
    play:
      - across
      - "1,1:se"
      - across
      - {offered: ["1,2:se", "2,2:se", "3,2:se", "1,3:se", "2,3:se", "3,3:se"], pick: "1,3:se"}
      - down
      - {refused: ["1,1:se", "1,3:se"], pick: "1,2:se"}

  - name: a wall may pass between the ends of two others
    covers: [QUO-007]
    run: "repeat 3 times: build_wall"
    play: [across, "1,4:se", across, "3,4:se", down, "2,4:se"]
    expect: count(grooves.pieces) == 6

  - name: neither pawn may be shut in
    covers: [QUO-008]
    given: |
      move p1.my_pawn to grid[1, 9]
      move p2.my_pawn to grid[1, 1]
    run: "repeat 3 times: build_wall"
    play: [across, "1,1:se", across, "1,8:se", down, {refused: ["2,1:se", "2,8:se"], pick: "3,1:se"}]

  - name: the first player wins in the top row
    covers: [QUO-009]
    given: move my_pawn to grid[1, 2]
    play: [move_pawn, "1,1"]
    winners: [p1]

  - name: the second player wins in the bottom row
    covers: [QUO-009]
    given: move p2.my_pawn to grid[1, 8]
    play: [move_pawn, "6,9", move_pawn, "1,9"]
    winners: [p2]

  - name: the last move draws, even if it arrives
    covers: [QUO-010]
    given: |
      moves = 322
      move p2.my_pawn to grid[1, 8]
    play: [move_pawn, "6,9", move_pawn, "1,9"]
    over: true
    winners: [p1, p2]
