# Moving

- name: the sun goes clockwise, by one cell up to its range
  covers: [HEL-077, HEL-078, HEL-R01, HEL-R10]
  run: move_sun
  play:
    - {offered: ["1,0", "0,1"], pick: "0,1"}
  expect: sun == board[0, 1] and vp == 0

- name: a full lap may not end where it began
  covers: [HEL-079, HEL-R09, HEL-R10]
  given: sun_range = 6
  run: move_sun
  play:
    - offered: ["1,0", "0,1", "-1,1", "-1,0", "0,-1"]

- name: the sun may pass its starting cell and go on into a second lap
  covers: [HEL-089, HEL-R09]
  given: sun_range = 7
  run: move_sun
  play: ["1,0"]
  expect: sun == board[1, 0] and vp == 5

- name: a step short of the range for a lap, the same cell scores no revolution
  covers: [HEL-R09]
  given: sun_range = 6
  run: move_sun
  play: ["1,0"]
  expect: sun == board[1, 0] and vp == 0

- name: the sun cannot cut across a cell that touches no token
  covers: [HEL-080, HEL-R04]
  given: lay_the_hook
  run: move_sun
  play:
    - {offered: ["0,-1", "0,-2"], refused: ["-1,-1", "-1,-2"]}

- name: the sun crosses the rim and its corners, and may stop there
  covers: [HEL-081, HEL-R30]
  given: |
    lay([board[1, 0], board[2, 0], board[3, 0]])
    put_sun(board[3, -1])
    sun_range = 4
  run: move_sun
  play:
    - {offered: ["4,-1", "4,0", "3,1", "2,1"], pick: "3,1"}
  expect: sun == board[3, 1]

# Bays and pockets

- name: the orbit round a bay has twelve cells
  covers: [HEL-080, HEL-R04, HEL-R10]
  given: |
    lay_the_bay
    put_sun(board[0, -2])
    sun_range = 14
  run: move_sun
  play:
    - offered: ["1,-2", "1,-1", "2,-2", "3,-2", "3,-1", "2,0", "1,1", "0,1", "-1,1", "-1,0", "-1,-1"]

- name: the sun may dip into a bay or cut across it, but not go back
  covers: [HEL-082, HEL-R05, HEL-R10]
  given: |
    lay_the_bay
    put_sun(board[1, -2])
    sun_range = 1
  run: |
    move_sun
    move_sun
  play:
    - {offered: ["1,-1", "2,-2"], pick: "1,-1"}
    - {offered: ["2,-2"], pick: "2,-2"}

- name: a shortcut saves a step
  covers: [HEL-082, HEL-R05]
  given: |
    lay_the_bay
    put_sun(board[0, -2])
    sun_range = 3
  run: move_sun
  play:
    - offered: ["1,-2", "1,-1", "2,-2", "3,-2"]

- name: a pocket of three cells is no dead end, and the long route through it may take several moves
  covers: [HEL-083, HEL-X14, HEL-R03, HEL-R04, HEL-R10]
  given: |
    lay_the_pocket
    put_sun(board[2, -3])
    sun_range = 1
  run: "repeat 5 times: move_sun"
  play:
    - {offered: ["2,-2", "3,-3"], pick: "2,-2"}
    - {offered: ["1,-1", "2,-1", "3,-3"], pick: "1,-1"}
    - {offered: ["2,-1", "2,-2"], pick: "2,-1"}
    - {offered: ["2,-2"], pick: "2,-2"}
    - {offered: ["3,-3"], pick: "3,-3"}
  expect: sun == board[3, -3] and vp == 0

- name: a route may mix the long way and the short way
  covers: [HEL-082, HEL-X14, HEL-R05]
  given: |
    lay_the_pocket
    put_sun(board[2, -3])
  run: |
    move_sun
    move_sun
  play:
    - {offered: ["2,-2", "1,-1", "2,-1", "3,-3", "4,-3"], pick: "2,-1"}
    - {offered: ["2,-2", "3,-3"], pick: "3,-3"}

- name: the orbit round the pocket has eighteen places on seventeen cells
  covers: [HEL-R04, HEL-R10]
  given: |
    lay_the_pocket
    put_sun(board[1, -3])
    sun_range = 14   # just enough for 0,-2, by the shortcut
  run: move_sun
  play:
    - offered: ["2,-3", "2,-2", "1,-1", "2,-1", "3,-3", "4,-3", "4,-2", "4,-1", "3,0", "2,1", "1,1", "0,1",
                "-1,1", "-1,0", "-1,-1", "0,-2"]

- name: a sun that stops in the neck on its way out cannot go back in
  covers: [HEL-R04, HEL-R10]
  given: |
    lay_the_pocket
    put_sun(board[1, -1])
    sun_range = 3
  run: |
    move_sun
    move_sun
  play:
    - "2,-2"
    - offered: ["3,-3", "4,-3", "4,-2"]

- name: a sun that stops in the neck before the pocket is asked nothing more, and may then go in or go on
  covers: [HEL-R04, HEL-R09]
  given: |
    lay_the_pocket
    put_sun(board[2, -3])
    sun_range = 4
  run: |
    move_sun
    move_sun
  play:
    - "2,-2"
    - offered: ["1,-1", "2,-1", "3,-3", "4,-3", "4,-2", "4,-1"]

- name: the sun never visits a sealed hole
  covers: [HEL-R02]
  given: |
    lay_the_pocket
    lay([board[2, -2]])
    put_sun(board[2, -3])
  run: move_sun
  play:
    - offered: ["3,-3", "4,-3"]

- name: a sun whose first cell becomes a neck is on its way in
  covers: [HEL-R04]
  given: |
    lay_the_pocket
    put_sun(board[2, -2])
    sun_range = 1
  run: move_sun
  play:
    - offered: ["1,-1", "2,-1", "3,-3"]

- name: a stretch of the orbit has both its ends, and may pass the top
  covers: [HEL-R10]
  run: pass
  expect: |
    stretch(2, 4) == [board[1, -1], board[1, 0], board[0, 1]]
    stretch(6, 1) == [board[-1, 0], board[0, -1]]

# Dead ends

- name: a dead end may be made, and the sun then goes past it
  covers: [HEL-084, HEL-086, HEL-R03, HEL-R10]
  given: |
    lay_the_bay
    put_sun(board[1, -2])
  run: |
    create_land
    move_sun
  play:
    - blue_land
    - "2,-2"
    - {offered: ["2,-3", "3,-3"], refused: ["1,-1"]}

- name: a tunnel is a dead end along its whole length
  covers: [HEL-085, HEL-086, HEL-R03]
  given: |
    lay_the_tunnel
    put_sun(board[0, -3])
    sun_range = 3
  run: move_sun
  play:
    - {offered: ["1,-3", "2,-4", "3,-4"], refused: ["1,-2", "1,-1"]}

- name: a sun caught in a dead end must leave it, and goes on with the steps it has left
  covers: [HEL-087, HEL-R06, HEL-R10]
  given: lay_the_bay
  run: |
    create_land
    move_sun
  play:
    - blue_land
    - "2,-2"
    - offered: ["1,-2", "2,-3"]

- name: the sun leaves a tunnel over several moves, without turning back or going in again
  covers: [HEL-087, HEL-088, HEL-R06]
  given: |
    lay_the_tunnel
    sun_range = 1
  run: "repeat 3 times: move_sun"
  play:
    - {offered: ["1,-2"], pick: "1,-2"}
    - {offered: ["1,-3"], pick: "1,-3"}
    - {offered: ["2,-4"], pick: "2,-4"}
  expect: sun == board[2, -4]

- name: a sun in the middle of a tunnel cannot go deeper
  covers: [HEL-087, HEL-088, HEL-R06]
  given: |
    lay_the_tunnel
    put_sun(board[1, -2])
  run: move_sun
  play:
    - {offered: ["1,-3", "2,-4"], refused: ["1,-1"]}

- name: a sun that has left a tunnel cannot come back to it after a lap
  covers: [HEL-088]
  set: {sun_track_top: 30}
  given: |
    lay_the_tunnel
    sun_range = 30
  run: move_sun
  play: ["1,-2"]
  expect: sun == board[1, -2] and vp == 0   # by way of a lap, it would have scored a revolution

- name: a sun that stops inside a tunnel lights the tokens there
  covers: [HEL-R06]
  given: lay_the_tunnel
  run: move_sun
  play:
    - {offered: ["1,-2", "1,-3"], pick: "1,-2"}
  expect: any == 1 + 4

- name: leaving a dead end over the revolution cells scores the revolution
  covers: [HEL-092, HEL-X15, HEL-R06, HEL-R07]
  given: lay([board[1, 0], board[2, -1], board[2, -2]])
  run: |
    create_land
    move_sun
  play:
    - bonus_free_cell
    - "1,-2"
    - {offered: ["0,-1", "0,-2"], pick: "0,-1"}
  expect: vp == 5

# Revolutions

- name: reaching a revolution cell scores five, and leaving it nothing
  covers: [HEL-089, HEL-R07]
  given: put_sun(board[-1, 0])
  run: |
    move_sun
    move_sun
  play: ["0,-1", {expect: vp == 5, pick: "1,-1"}]
  expect: vp == 5

- name: a step from one revolution cell to the next scores nothing
  covers: [HEL-R07]
  given: |
    lay_the_hook
    put_sun(board[0, -1])
  run: move_sun
  play: ["0,-2"]
  expect: vp == 0

- name: a move that reaches the revolution cells twice scores once
  covers: [HEL-090]
  given: |
    lay_the_hook
    sun_range = 5
  run: move_sun
  play: ["0,-4"]
  expect: vp == 5

- name: a tile's move and the bonus move of the same turn score one revolution between them
  covers: [HEL-090, HEL-R08]
  given: |
    sun_range = 5
    keep_three_red_tiles
    offer_tile(every(action_tile) where it is red_move_sun)
    put_sun(board[-1, 0])
  run: take_tile
  play: [red_move_sun, "yes", "-1,1", move_sun, "1,-1"]
  expect: vp == 5

- name: a later turn scores a revolution again
  covers: [HEL-091]
  given: |
    sun_range = 5
    put_sun(board[-1, 0])
    offer_tile(every(action_tile) where it is blue_move_sun)
    offer_tile(every(action_tile) where it is red_move_sun)
    offer_tile(every(action_tile) where it is red_build)
  start: action_turns
  play: [red_move_sun, "yes", "-1,1", red_build, "no", blue_move_sun, "yes", "1,-1", {asked: p2}]
  expect: vp == 5 + 5

- name: by the other reading, each move of a turn scores a revolution
  covers: [HEL-R08]
  set: {one_revolution_a_turn: false}
  given: |
    sun_range = 5
    keep_three_red_tiles
    offer_tile(every(action_tile) where it is red_move_sun)
    put_sun(board[-1, 0])
  run: take_tile
  play: [red_move_sun, "yes", "-1,1", move_sun, "1,-1"]
  expect: vp == 5 + 5

# Illumination

- name: only the lands beside the cell where the sun stops produce
  covers: [HEL-093, HEL-094]
  given: |
    holding(0)
    sun_range = 4
  run: move_sun
  play: ["0,2"]
  expect: goods == 1 green

- name: each empty land that is lit gets one resource of its colour
  covers: [HEL-093, HEL-094, HEL-X10]
  given: |
    empty_the_centre
    lay_land(black, board[0, 1])
  run: move_sun
  play: ["1,0"]
  expect: board[0, 1].top.resources == 1 black and centre.top.resources == 1 brown

- name: a land that holds a resource of another colour gets nothing
  covers: [HEL-095]
  given: |
    lay_land(black, board[0, 1])
    gain 1 blue on board[0, 1].top
  run: move_sun
  play: ["1,0"]
  expect: goods == (1 brown, 1 blue)

- name: a lone temple scores one, and its land produces nothing
  covers: [HEL-061, HEL-096, HEL-098]
  given: put_temples([centre])
  run: move_sun
  play: ["1,0"]
  expect: vp == 1 and any == 0

- name: a bonus token produces nothing
  covers: [HEL-097]
  given: lay_bonus(bonus_offer where it is bonus_resource, board[0, 1])
  run: move_sun
  play: ["1,0"]
  expect: goods == 1 brown and vp == 0

- name: a temple with four tokens beside it scores five
  covers: [HEL-098, HEL-X11]
  given: |
    lay([board[1, 0], board[0, 1], board[1, 1], board[2, 0]])
    put_temples([board[1, 0]])
  run: move_sun
  play: ["2,-1"]
  expect: vp == 5

- name: a temple on a bonus token counts every kind of neighbour, and an unlit temple scores nothing
  covers: [HEL-093, HEL-099]
  given: |
    lay_bonus(bonus_offer where it is bonus_free_cell, board[1, 0])
    lay_bonus(bonus_offer where it is bonus_resource, board[1, 1])
    lay([board[0, 1]])
    put_temples([board[1, 0], board[0, 1]])
  run: move_sun
  play: ["2,-1"]
  expect: vp == 1 + 3

- name: a move of three out of six lights two lands and two temples
  covers: [HEL-X12, HEL-095, HEL-098]
  given: |
    lay_land(blue, board[0, 1])
    lay_land(green, board[-2, 1])
    gain 1 green on board[-2, 1].top
    lay([board[-1, 0], board[-2, 0]])
    put_temples([centre, board[-1, 0]])
    put_sun(board[1, 1])
    sun_range = 6
  run: move_sun
  play: ["-1,1"]
  expect: goods == (1 green, 1 blue) and vp == 3 + 4

- name: passing the revolution cells adds five to what the sun lights
  covers: [HEL-089, HEL-100, HEL-X13]
  given: |
    lay_land(green, board[1, 0])
    put_temples([centre])
    put_sun(board[-1, 0])
  run: move_sun
  play: ["1,-1"]
  expect: goods == 1 green and vp == 2 + 5
