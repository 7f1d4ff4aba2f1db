- name: only the bottom tile of each column can be taken, and a blue one goes in the blue section
  covers: [HEL-036, HEL-038, HEL-040, HEL-X01]
  given: |
    offer_tile(every(action_tile) where it is red_create_land)
    offer_tile(every(action_tile) where it is blue_create_land)
    offer_tile(every(action_tile) where it is red_build)
    offer_tile(every(action_tile) where it is yellow_move_sun)
  run: take_tile
  play:
    - {offered: [blue_create_land, red_build, yellow_move_sun], pick: blue_create_land}
    - {expect: "top(sections[blue]) is blue_create_land", pick: "yes"}
    - green_land
    - "1,0"
  expect: |
    tiles_kept == 1 and count(tokens) == 2
    top(columns[create_land]) is red_create_land

- name: a red tile of any action goes in the red section, and then does that action
  covers: [HEL-002, HEL-038, HEL-040]
  given: |
    offer_tile(every(action_tile) where it is red_create_land)
    offer_tile(every(action_tile) where it is red_build)
    offer_tile(every(action_tile) where it is red_move_sun)
  run: "repeat 3 times: take_tile"
  play: [red_build, "yes", red_create_land, "yes", bonus_temple, "-1,0", red_move_sun, "yes", "1,0"]
  expect: |
    count(sections[red]) == 3
    temples == 1 and count(tokens) == 2 and sun == board[1, 0]

- name: a blue tile of any action goes in the blue section, and then does that action
  covers: [HEL-002, HEL-038, HEL-040]
  given: |
    offer_tile(every(action_tile) where it is blue_create_land)
    offer_tile(every(action_tile) where it is blue_build)
    offer_tile(every(action_tile) where it is blue_move_sun)
  run: "repeat 3 times: take_tile"
  play: [blue_build, "yes", blue_create_land, "yes", bonus_temple, "-1,0", blue_move_sun, "yes", "1,0"]
  expect: |
    count(sections[blue]) == 3
    temples == 1 and count(tokens) == 2 and sun == board[1, 0]

- name: a yellow tile of any action goes in the yellow section, and then does that action
  covers: [HEL-002, HEL-038, HEL-040]
  given: |
    offer_tile(every(action_tile) where it is yellow_create_land)
    offer_tile(every(action_tile) where it is yellow_build)
    offer_tile(every(action_tile) where it is yellow_move_sun)
  run: "repeat 3 times: take_tile"
  play: [yellow_build, "yes", yellow_create_land, "yes", bonus_temple, "-1,0", yellow_move_sun, "yes", "1,0"]
  expect: |
    count(sections[yellow]) == 3
    temples == 1 and count(tokens) == 2 and sun == board[1, 0]

- name: a grey tile of any action goes in the section that its taker picks, and then does that action
  covers: [HEL-002, HEL-039, HEL-040]
  given: |
    offer_tile(every(action_tile) where it is grey_create_land)
    offer_tile(every(action_tile) where it is grey_build)
    offer_tile(every(action_tile) where it is grey_move_sun)
  run: "repeat 3 times: take_tile"
  play: [grey_build, red, "yes", grey_create_land, blue, "yes", bonus_temple, "-1,0", grey_move_sun, yellow, "yes", "1,0"]
  expect: |
    top(sections[red]) is grey_build and top(sections[blue]) is grey_create_land and top(sections[yellow]) is grey_move_sun
    temples == 1 and count(tokens) == 2 and sun == board[1, 0]

- name: an empty column offers nothing
  covers: [HEL-037]
  given: |
    offer_tile(every(action_tile) where it is blue_create_land)
    offer_tile(every(action_tile) where it is yellow_move_sun)
    move columns[build] to discards[build]
  run: take_tile
  play:
    - offered: [blue_create_land, yellow_move_sun]

- name: a player who declines the action still keeps the tile
  covers: [HEL-041]
  given: offer_tile(every(action_tile) where it is yellow_move_sun)
  run: take_tile
  play: [yellow_move_sun, {offered: ["yes", "no"], pick: "no"}]
  expect: count(sections[yellow]) == 1 and sun == board[1, -1]

- name: a grey tile goes in any section, and can be the fourth of that colour
  covers: [HEL-039, HEL-044]
  given: |
    keep_three_red_tiles
    offer_tile(every(action_tile) where it is grey_move_sun)
  run: take_tile
  play:
    - grey_move_sun
    - {offered: [red, blue, yellow], pick: red}
    - "no"
    - move_sun
    - "1,0"
  expect: sun == board[1, 0] and tiles_kept == 0

- name: four tiles in different sections earn nothing
  covers: [HEL-044]
  given: |
    keep_three_red_tiles
    offer_tile(every(action_tile) where it is blue_move_sun)
  run: take_tile
  play: [blue_move_sun, "no"]
  expect: tiles_kept == 4 and tiles_discarded == 0

- name: a third tile in a section earns nothing
  covers: [HEL-044]
  given: |
    move first(every(action_tile) where it is red_build, 2) to sections[red]
    offer_tile(every(action_tile) where it is red_move_sun)
  run: take_tile
  play: [red_move_sun, "no"]
  expect: count(sections[red]) == 3

- name: the fourth tile gives its own action, then a bonus action, and the four are discarded by type
  covers: [HEL-044, HEL-045, HEL-046, HEL-048]
  given: |
    keep_three_red_tiles
    offer_tile(every(action_tile) where it is red_move_sun)
    let before = tiles_on_offer
  run: take_tile
  play:
    - red_move_sun
    - "yes"
    - "1,0"
    - {offered: [create_land, build, move_sun, waive], expect: "sun == board[1, 0]", pick: create_land}
    - blue_land
    - "0,1"
  expect: |
    board[0, 1].top is blue_land
    tiles_kept == 0 and tiles_on_offer == before - 1
    count(discards[create_land]) == 3 and count(discards[move_sun]) == 1 and discards[build] is empty

- name: a bonus action may be one that no column offers
  covers: [HEL-047, HEL-048]
  given: move columns[build] to discards[build]
  run: bonus_action
  play:
    - {offered: [create_land, build, move_sun, waive], pick: build}
  expect: temples == 1 and tiles_on_offer == 12 and tiles_kept == 0

- name: a waived bonus action is gone by the next turn, and so are the four tiles
  covers: [HEL-049, HEL-R16]
  given: |
    keep_three_red_tiles
    offer_tile(every(action_tile) where it is blue_move_sun)
    offer_tile(every(action_tile) where it is red_move_sun)
  run: |
    take_tile
    take_tile
  play: [red_move_sun, "no", waive, blue_move_sun, "no"]
  expect: sections[red] is empty and tiles_discarded == 4

- name: a tile whose action is impossible still completes a set
  covers: [HEL-041, HEL-R16]
  given: |
    empty_the_centre
    keep_three_red_tiles
    offer_tile(every(action_tile) where it is red_build)
  run: take_tile
  play:
    - red_build
    - {offered: [create_land, move_sun, waive], pick: waive}
  expect: tiles_discarded == 4

- name: a Palace built with a fourth tile gives its bonus action first, and the set gives another
  covers: [HEL-050, HEL-R17]
  given: |
    holding((2 green, 1 grey))
    keep_three_red_tiles
    offer_tile(every(action_tile) where it is red_build)
  run: take_tile
  play:
    - red_build
    - "yes"
    - building
    - palace
    - {expect: during(build) and sun_range == 3 and mana == 2, pick: move_sun}
    - {offered: ["2,-1", "2,0", "1,1"], pick: "1,1"}
    - {expect: not during(build), pick: create_land}
    - blue_land
    - "0,-1"
  expect: sun == board[1, 1] and board[0, -1].top is blue_land and tiles_discarded == 4

- name: a Palace built with a bonus action gives a further one
  covers: [HEL-R17]
  given: holding((2 green, 1 grey))
  run: bonus_action
  play: [build, building, palace, move_sun, "2,0"]
  expect: sun == board[2, 0]

- name: the columns are dealt again if they are all empty while a turn is owed
  covers: [HEL-R15]
  players: 3
  given: |
    round = 1
    discard_the_columns
  start: action_phase
  play:
    - {asked: p1, expect: "all(count(columns[type]) == 6 for type in action_type)"}
