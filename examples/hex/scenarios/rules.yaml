- name: players take turns to put a stone on an empty cell
  covers: [HEX-001, HEX-002]
  play:
    - {asked: p1, pick: "6,6"}
    - {asked: p2, refused: ["6,6"], pick: "11,11"}
    - {asked: p1}
  expect: |
    count(grid) == 121
    grid[6, 6].top.owner == p1

- name: the first player joins top and bottom, also by a slanting chain
  covers: [HEX-003, HEX-005]
  set: {size: 3}
  play: ["3,1", "1,1", "1,3", "1,2", "2,2"]
  winners: [p1]

- name: only the second player wins from left to right
  covers: [HEX-003, HEX-004]
  set: {size: 3}
  play: ["1,1", "1,2", "2,1", "2,2", "3,1", "3,2"]
  winners: [p2]

- name: cells on the long diagonal do not touch
  covers: [HEX-005]
  set: {size: 3}
  play: ["1,1", "3,1", "2,2", "1,3", "3,3"]
  over: false
