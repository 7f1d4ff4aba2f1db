- name: a land comes with its resource, and the one beneath stays face down
  covers: [HEL-051, HEL-052, HEL-X03]
  run: create_land
  play:
    - offered: [brown_land, grey_land, green_land, blue_land, black_land,
                bonus_free_cell, bonus_created_land, bonus_resource, bonus_temple]
      pick: blue_land
    - "1,0"
  expect: |
    board[1, 0].top is blue_land and board[1, 0].top.resources == 1 blue
    count(land_offer) == 5 and count(land_piles[blue]) == 3 and count(extra_pile) == 13

- name: a Temple bonus token brings no resource and no temple
  covers: [HEL-051, HEL-X04]
  run: create_land
  play: [bonus_temple, "0,1"]
  expect: |
    board[0, 1].top is bonus_temple and board[0, 1].top.resources is empty
    temples == 0 and mana == 1
    count(bonus_offer) == 7 and count(land_offer) == 6

- name: tokens that others have taken are not on offer
  covers: [HEL-052, HEL-R32]
  given: |
    remove land_offer where it is blue_land
    remove bonus_offer where it is bonus_temple
  run: create_land
  play:
    - refused: [blue_land, bonus_temple]

- name: a token goes on a free cell beside one's own tokens, and not under the sun
  covers: [HEL-054, HEL-055]
  given: lay([board[0, 1]])
  run: create_land
  play:
    - blue_land
    - offered: ["0,-1", "1,0", "1,1", "0,2", "-1,2", "-1,1", "-1,0"]

- name: no token goes on the rim, corners included
  covers: [HEL-053, HEL-R30]
  given: lay([board[1, 0], board[2, 0], board[3, 0]])
  run: create_land
  play:
    - blue_land
    - {refused: ["4,-1", "4,0", "3,1"], pick: "3,-1"}
  expect: board[3, -1].top is blue_land

- name: no token may close the dead end in which the sun stands
  covers: [HEL-056, HEL-X02, HEL-R02, HEL-R10]
  given: lay_the_dead_end
  run: create_land
  play:
    - blue_land
    - {refused: ["1,-2"], pick: "2,-3"}

- name: no token may shut the sun in a larger pocket either
  covers: [HEL-056, HEL-R02]
  given: lay_the_pocket
  run: create_land
  play:
    - bonus_temple
    - {refused: ["2,-2"], pick: "2,-3"}

- name: a hole without the sun may be sealed, and filled later
  covers: [HEL-R02]
  given: |
    lay_the_pocket
    put_sun(board[0, 1])
  run: |
    create_land
    create_land
  play: [blue_land, "2,-2", black_land, "1,-1"]
  expect: board[2, -2].top is blue_land and board[1, -1].top is black_land

- name: a land on a resource cell gets a second resource of any colour
  covers: [HEL-057, HEL-X18]
  given: lay([board[1, 0]])
  run: create_land
  play:
    - green_land
    - "1,1"
    - {offered: [brown, grey, green, blue, black], pick: blue}
  expect: board[1, 1].top.resources == (1 green, 1 blue) and any == 3 and mana == 1

- name: a bonus token on a resource cell gets the resource too
  covers: [HEL-057]
  given: lay([board[1, 0]])
  run: create_land
  play: [bonus_resource, "2,-1", black]
  expect: |
    board[2, -1].top.resources == 1 black
    count(board where it.terrain == resource_cell) == 4

- name: a land on a mana field gives two mana
  covers: [HEL-058, HEL-X19]
  given: lay([board[0, 1]])
  run: create_land
  play: [green_land, "-1,2"]
  expect: mana == 1 + 2 and board[-1, 2].top.resources == 1 green

- name: a bonus token on a mana field gives two mana too
  covers: [HEL-058]
  given: lay([board[0, 1]])
  run: create_land
  play: [bonus_free_cell, "-1,2"]
  expect: |
    mana == 1 + 2
    count(board where it.terrain == mana_field) == 2

- name: a token beside a corner scores nothing now and four at the end
  covers: [HEL-X20, HEL-149]
  given: lay([board[1, 0], board[2, 0]])
  run: create_land
  play:
    - bonus_temple
    - {expect: score.corners == 0, pick: "3,0"}
  expect: vp == 0 and score.corners == 4
