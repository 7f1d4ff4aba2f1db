enums: {terrain: [field, road, town]}
kinds: {tile: {sides: terrain}, worker: {}}
components:
  tile:
    gate: {sides: [town, field, road, field], copies: 2}
    bend: {sides: [field, road, road, field]}
    straight: {sides: [road, field, road, field]}
    crossing: {sides: [road, road, road, field], joins: [[1], [2], [3]]}
zones: {stack: {contains: tile}, camp: {per: player, contains: 3 worker}}
boards:
  land: {shape: square, grows: true, holds: tile}
  seams: {shape: edges, of: land, holds: worker}
values:
  a_gate: first(stack where it is gate)
procedures:
  lay:
    takes: {tile: tile}
    do: |
      choose cell in land where it is empty
      rotate tile
      require fits(tile, cell)
      move tile to cell
scenarios:
  - {name: it starts as one cell, run: pass, expect: "land.cells == [land[0, 0]]"}
  - name: a tile goes only where its sides match
    given: move a_gate to land[0, 0]
    run: lay(straight)
    play: [{offered: ["-1,0", "1,0", "0,1"], pick: "0,1"}]
    expect: straight.rotation == 0 and count(land) == 8
  - name: rotations that come to the same are one option
    run: lay(straight)
    play: [{offered: [0, 1], pick: 1}]
    expect: side(straight, 1) is road and side(straight, 0) is field
  - name: a town closes
    given: |
      move a_gate to land[0, 0]
      let gap = first(land[0, 0].edges)
      require gap is not closed and gap.terrain is town
    run: lay(a_gate)
    play: ["0,-1"]
    expect: gap is closed and count(gap.tiles) == 2 and top(land[0, -1]).rotation == 2
  - name: a road joins across tiles, ends at a crossing, and has a majority
    given: |
      move a_gate to land[0, 0]
      move straight to land[0, 1]
      let lane = between(land[0, 0], land[0, 1])
      move top(camp) to lane
      move last(p2.camp, 2) to land[0, 1].edges[3]
      require lane is not closed
    run: move crossing to land[0, 2]
    expect: |
      lane is closed and count(lane.tiles) == 3 and count(land[0, 2].features) == 4
      majority(flatten(lane.feature)) == [p2]
