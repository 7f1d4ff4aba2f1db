- name: discs fall to the lowest empty cell
  covers: [CON-001, CON-002]
  play:
    - {asked: p1, offered: [1, 2, 3, 4, 5, 6, 7], pick: 4}
    - {asked: p2, pick: 4}
  expect: |
    grid[4, 6].top.owner == p1
    grid[4, 5].top.owner == p2

- name: a full column is not offered
  covers: [CON-003]
  play: [1, 1, 1, 1, 1, 1, {offered: [2, 3, 4, 5, 6, 7]}]

- name: four across win
  covers: [CON-004]
  play: [1, 1, 2, 2, 4, 4, 3]
  winners: [p1]

- name: four down win
  covers: [CON-004]
  play: [1, 2, 1, 2, 1, 2, 3, 2]
  winners: [p2]

- name: four on a diagonal win
  covers: [CON-004]
  play: [1, 2, 2, 3, 3, 4, 3, 4, 4, 7, 4]
  winners: [p1]

- name: a full grid with no line is a draw
  covers: [CON-005]
  set: {width: 4, height: 2}
  play: [1, 2, 3, 4, 1, 2, 3, 4]
  expect: grid is full
  winners: [p1, p2]
