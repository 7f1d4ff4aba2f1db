# Costs, gains and printed points

- name: the Observatory costs a black and adds three to the range
  covers: [HEL-123]
  given: holding_one_of_each
  run: build
  play: [building, observatory]
  expect: |
    goods == (1 brown, 1 grey, 1 green, 1 blue)
    sun_range == 2 + 3 and mana == 1 and vp == 0 and score.buildings == 3

- name: the Sanctuary costs a brown and a green and gives four mana
  covers: [HEL-124]
  given: holding_one_of_each
  run: build
  play: [building, sanctuary]
  expect: |
    goods == (1 grey, 1 blue, 1 black)
    sun_range == 2 and mana == 1 + 4 and vp == 0 and score.buildings == 3

- name: the Solarium costs a grey and adds two to the range
  covers: [HEL-125]
  given: holding_one_of_each
  run: build
  play: [building, solarium]
  expect: |
    goods == (1 brown, 1 green, 1 blue, 1 black)
    sun_range == 2 + 2 and mana == 1 and vp == 0 and score.buildings == 1

- name: the Sun Church costs a green and gives two mana
  covers: [HEL-126]
  given: holding_one_of_each
  run: build
  play: [building, sun_church]
  expect: |
    goods == (1 brown, 1 grey, 1 blue, 1 black)
    sun_range == 2 and mana == 1 + 2 and vp == 0 and score.buildings == 2

- name: the Power Plant costs a blue and gives one mana
  covers: [HEL-127]
  given: holding_one_of_each
  run: build
  play: [building, power_plant]
  expect: |
    goods == (1 brown, 1 grey, 1 green, 1 black)
    mana == 1 + 1 and vp == 0 and score.buildings == 2

- name: the Magic Bazaar costs any two, and its trade may be declined
  covers: [HEL-128]
  given: holding_one_of_each
  run: build
  play:
    - building
    - magic_bazaar
    - grey
    - black
    - {offered: [0, 1], pick: 0}
  expect: |
    goods == (1 brown, 1 green, 1 blue)
    sun_range == 2 and mana == 1 and vp == 0 and score.buildings == 1

- name: the Town Council costs a brown and a grey and adds one to the range
  covers: [HEL-129]
  given: holding_one_of_each
  run: build
  play: [building, town_council]
  expect: |
    goods == (1 green, 1 blue, 1 black)
    sun_range == 2 + 1 and mana == 1 and vp == 0 and score.buildings == 2

- name: the Warehouse costs a black and a blue
  covers: [HEL-130, HEL-X09]
  given: holding_one_of_each
  run: build
  play: [building, warehouse]
  expect: |
    goods == (1 brown, 1 grey, 1 green)
    sun_range == 2 and mana == 1 and vp == 0 and score.buildings == 3

- name: the Citadel costs a black or a blue
  covers: [HEL-131]
  given: holding_one_of_each
  run: build
  play:
    - building
    - citadel
    - {offered: [black, blue], pick: blue}
  expect: |
    goods == (1 brown, 1 grey, 1 green, 1 black)
    sun_range == 2 and mana == 1 and vp == 0 and score.buildings == 2

- name: the Land Office costs a brown and any other
  covers: [HEL-132]
  given: holding_one_of_each
  run: build
  play:
    - building
    - land_office
    - {offered: [grey, green, blue, black], pick: black}
    - expect: "goods == (1 grey, 1 green, 1 blue)"
    - pick_first_until: false
  expect: |
    sun_range == 2 and vp == 0 and score.buildings == 2

- name: the Watchtower costs a black and a blue and gives one mana
  covers: [HEL-133]
  given: holding_one_of_each
  run: build
  play: [building, watchtower]
  expect: |
    goods == (1 brown, 1 grey, 1 green)
    sun_range == 2 and mana == 1 + 1 and vp == 0 and score.buildings == 2

- name: the Palace costs a green, a grey and any other, and gives range, mana and a bonus action
  covers: [HEL-134, HEL-050]
  given: holding_one_of_each
  run: build
  play:
    - building
    - palace
    - {offered: [brown, blue, black], pick: blue}
    - {offered: [create_land, build, move_sun, waive], expect: sun_range == 3 and mana == 2, pick: waive}
  expect: |
    goods == (1 brown, 1 black)
    sun_range == 2 + 1 and mana == 1 + 1 and vp == 0 and score.buildings == 2

# Functions

- name: with the Power Plant the sun goes further than the track's top, and scores no revolution
  covers: [HEL-127, HEL-R24]
  given: |
    lay([board[-3, 0], board[-2, 0], board[-1, 0], board[1, 0], board[2, 0], board[3, 0]])
    empty_the_centre
    gain 1 blue on centre.top
  run: |
    build
    move_sun
  # 0,-1 is 17 steps on.
  play: [building, power_plant, {refused: ["1,-1"], pick: "0,-1"}]
  expect: sun == board[0, -1] and vp == 0

- name: the Watchtower makes every revolution worth ten
  covers: [HEL-075, HEL-133]
  set: {one_revolution_a_turn: false}
  given: |
    move watchtower to city
    put_sun(board[-1, 0])
    sun_range = 5
  run: |
    move_sun
    move_sun
  play: ["-1,1", {expect: vp == 10, pick: "1,-1"}]
  expect: vp == 20

- name: another player's buildings do nothing for me
  covers: [HEL-073]
  given: |
    as p2: move [watchtower, warehouse, power_plant] to city
    put_sun(board[-1, 0])
  run: move_sun
  play:
    - {offered: ["0,-1", "1,-1"], pick: "0,-1"}
  expect: vp == 5 and any == 1

- name: a Watchtower built after the Power Plant does not bring revolutions back
  covers: [HEL-127, HEL-R24]
  given: holding((2 blue, 1 black))
  run: |
    build
    build
    move_sun
  play: [building, power_plant, building, watchtower, "0,-1"]
  expect: sun == board[0, -1] and vp == 0

- name: the Magic Bazaar trades up to three mana for four points each, once
  covers: [HEL-075, HEL-128]
  given: |
    holding((2 brown, 1 grey))
    mana = 5
  run: |
    build
    build
  play:
    - building
    - magic_bazaar
    - brown
    - {offered: [0, 1, 2, 3], pick: 3}
    - building
    - solarium
  expect: mana == 2 and vp == 12

- name: the Town Council adds three for each lit temple, and nothing for an unlit one
  covers: [HEL-129, HEL-R26]
  given: |
    move town_council to city
    lay([board[0, 1], board[-1, 0]])
    put_temples([centre, board[0, 1], board[-1, 0]])
  run: move_sun
  play: ["1,0"]
  expect: vp == (1 + 2 + 3) + (1 + 1 + 3)

- name: the Town Council and the Watchtower add up, and a temple can score nine
  covers: [HEL-098, HEL-100, HEL-R26]
  given: |
    move [town_council, watchtower] to city
    put_sun(board[-1, -1])
    lay([board[1, -1], board[1, 0], board[0, 1], board[-1, 1], board[-1, 0]])
    put_temples([centre])
  run: move_sun
  play: ["0,-1"]
  expect: vp == 9 + 10

- name: the Warehouse adds a second resource in the land's colour, never a third, and only one to an empty land
  covers: [HEL-060, HEL-130, HEL-X09, HEL-R27]
  given: |
    move warehouse to city
    centre.top.brown = 2
    lay_land(grey, board[0, -1])
    lay_land(green, board[1, 0])
    gain 1 blue on board[1, 0].top
    lay_bonus(bonus_offer where it is bonus_resource, board[2, -1])
    gain 1 black on board[2, -1].top
    put_sun(board[1, -2])
  run: move_sun
  play: ["1,-1"]
  expect: |
    board[1, 0].top.resources == (1 green, 1 blue)
    centre.top.resources == 2 brown
    board[0, -1].top.resources == 1 grey
    board[2, -1].top.resources == 1 black

- name: with the Citadel a third temple costs one resource and still gives three mana
  covers: [HEL-131]
  given: |
    move citadel to city
    holding(2 green)
    put_temples([centre, board[1, 0]])
  run: build
  play: [temple, "@-1,0"]
  expect: temples == 3 and goods == 1 green and mana == 1 + 3

- name: a player with a black must pay it for the Citadel, and cannot replace the blue
  covers: [HEL-131, HEL-R20]
  given: holding((2 brown, 1 black))
  run: build
  play: [building, citadel]
  expect: goods == 2 brown

- name: a player with neither black nor blue pays two others for the Citadel
  covers: [HEL-R20]
  given: holding(2 brown)
  run: build
  play: [building, citadel]
  expect: citadel in city and any == 0

- name: the Land Office places the bottom two extra lands in either order, by the usual rules
  covers: [HEL-132, HEL-R28]
  given: |
    centre.top.brown = 2
    move top(land_piles[blue]) to bottom of extra_pile
    move top(land_piles[black]) to bottom of extra_pile
  run: build
  play:
    - building
    - land_office
    - {offered: [blue_land, black_land], pick: blue_land}
    - {offered: ["0,-1", "1,0", "0,1", "-1,1", "-1,0"], pick: "0,1"}
    - "-1,2"
  expect: |
    board[0, 1].top is blue_land and board[0, 1].top.resources == 1 blue
    board[-1, 2].top is black_land and board[-1, 2].top.resources == 1 black
    mana == 1 + 2 and count(extra_pile) == 13 and count(land_offer) == 6

- name: a Land Office land with no cell left for it leaves the game
  covers: [HEL-R28]
  given: |
    move top(land_piles[blue]) to bottom of extra_pile
    move top(land_piles[black]) to bottom of extra_pile
    let drawn = first(extra_pile, 2)
    put_sun(board[0, -4])
    for site in board where it.terrain != rim and it is empty and it != board[3, 0]:
      move first(every(token) where it.cell is none and it not in drawn) to site
      lose site.top.resources from site.top
    centre.top.brown = 2
  run: build
  play: [building, land_office, blue_land]
  expect: |
    board[3, 0].top is blue_land
    first(drawn) is black_land and first(drawn) in box
    goods == 1 blue

- name: the Land Office shows both tokens to everyone before either is placed
  covers: [HEL-R28]
  given: |
    move first(land_piles[blue]) to bottom of extra_pile
    move first(land_piles[black]) to bottom of extra_pile
    let both = first(extra_pile, 2)
  run: land_office.when_built
  play:
    - offered: [blue_land, black_land]
      expect: all(p2.knows(token) for token in both) and not p2.knows(top(extra_pile))
