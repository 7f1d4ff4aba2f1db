- name: players take turns to mark an empty cell
  covers: [TTT-001, TTT-002]
  play:
    - asked: p1
      offered: ["1,1", "2,1", "3,1", "1,2", "2,2", "3,2", "1,3", "2,3", "3,3"]
      pick: "2,2"
    - {asked: p2, refused: ["2,2"], pick: "1,1"}
    - {asked: p1}
  expect: |
    grid[2, 2].top.owner == p1
    grid[1, 1].top.owner == p2

- name: a row wins
  covers: [TTT-003]
  play: ["1,1", "1,2", "2,1", "2,2", "3,1"]
  winners: [p1]

- name: a column wins
  covers: [TTT-003]
  play: ["1,1", "2,1", "3,1", "2,2", "1,3", "2,3"]
  winners: [p2]

- name: a diagonal wins
  covers: [TTT-003]
  play: ["3,1", "1,1", "1,3", "2,1", "2,2"]
  winners: [p1]

- name: a full grid with no line is a draw
  covers: [TTT-004]
  play: ["1,1", "2,2", "3,3", "2,1", "2,3", "1,3", "3,1", "3,2", "1,2"]
  expect: grid is full
  winners: [p1, p2]
