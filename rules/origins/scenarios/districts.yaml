# district_6 is red purple / blue any, worth 9 VP and later 4. district_2 is red red / purple any, worth 10 and later 5.

- name: closing needs a full 2x2 block
  covers: [ORI-127, ORI-128]
  given: |
    bare_table
    give(red, 1)
    put_farms([city[1, 0], city[2, 0], city[2, 1], city[0, 2]])
  run: act main
  play: [{refused: [close_district]}]

- name: neither a Strategist on a site, the Archon nor a Speaker can close a district
  covers: [ORI-128, ORI-R13]
  given: |
    bare_table
    give_used(red, 1)
    give_speaker(2)
    plain_district
  run: act main
  play: [{refused: [close_district]}]

- name: the die leaves its base for the seat, which takes no second die, and the Agora activates for any colour
  covers: [ORI-128, ORI-129, ORI-147, ORI-R30, ORI-R32]
  given: |
    bare_table
    give(red, 4)
    give(blue, 1)
    plain_district
  run: close_district
  play: ["0,0", red_citizen, "yes", food]
  expect: |
    count(seats) == 1 and top(seats).value == 4 and top(seats).district == city[0, 0]
    bases == 2 and empty_bases == 1 and goods == 1 food
    possible(recruit) and not possible(close_district)

- name: a red die on a district that matches no card activates only its red building
  covers: [ORI-094, ORI-131, ORI-139, ORI-X13]
  given: |
    bare_table
    give(red, 1)
    put(spare where it is outpost, city[2, 0])
    put(spare where it is mint, city[1, 0])
    put(spare where it is harbor, city[2, 1])
    put(spare where it is fortress, city[3, 0])
    put_farms([city[1, 1]])
  run: close_district
  play: [{offered: ["0,0", "1,0"], pick: "1,0"}, "yes", advance]
  expect: strength == 1 and vp == 0 and goods is empty and district_45.gold == 2

- name: each building of the die's colour may activate once, in its owner's order
  covers: [ORI-131, ORI-R31]
  given: |
    bare_table
    give(yellow, 1)
    put(spare where it is mint, city[1, 0])
    put(spare where it is harbor, city[1, 1])
  run: close_district
  play:
    - {offered: [agora, mint, harbor], pick: harbor}
    - "yes"
    - {offered: [agora, mint], expect: vp == 4, pick: agora}
    - "no"
    - "yes"
  expect: vp == 4 and goods == 1 gold

- name: districts may overlap, and a shared building activates for each
  covers: [ORI-127, ORI-R32]
  given: |
    bare_table
    give(yellow, 1)
    give(yellow, 1)
    put(spare where it is mint, city[2, 0])
    put_farms([city[1, 0], city[1, -1], city[2, -1], city[3, -1], city[3, 0]])
  run: "repeat 2 times: close_district"
  play: ["1,-1", "yes", "2,-1", "yes"]
  expect: gold == 2 and count(seats) == 2

- name: a district laid out as a card scores it and takes its Gold before any building activates
  covers: [ORI-130, ORI-132, ORI-133, ORI-137, ORI-X12]
  given: |
    bare_table
    show_cards([district_6, district_2])
    give(red, 1)
    put(spare where it is outpost, city[-1, -1])
    put(spare where it is portal, city[0, -1])
    put(spare where it is statue, city[-1, 0])
  run: close_district
  play: [{expect: "vp == 9 and gold == 2", pick: outpost}, "no", "no"]
  expect: vp == 9 and district_6.gold == 0 and district_2.gold == 2

- name: a pattern may be rotated, and its grey cell may be a Farm
  covers: [ORI-133, ORI-134, ORI-X12]
  given: |
    bare_table
    show_cards([district_6])
    give(yellow, 1)
    put(spare where it is statue, city[1, -1])
    put(spare where it is outpost, city[2, -1])
    put(spare where it is portal, city[2, 0])
    put_farms([city[1, 0]])
  run: close_district
  expect: vp == 9

- name: a pattern may be mirrored, and its grey cell may be a coloured building
  covers: [ORI-133, ORI-134, ORI-X12]
  given: |
    bare_table
    show_cards([district_6])
    give(yellow, 1)
    put(spare where it is portal, city[1, -1])
    put(spare where it is outpost, city[2, -1])
    put(spare where it is castle, city[1, 0])
    put(spare where it is statue, city[2, 0])
  run: close_district
  expect: vp == 9

- name: the right colours in the wrong places do not match
  covers: [ORI-132]
  given: |
    bare_table
    show_cards([district_6])
    give(yellow, 1)
    put(spare where it is portal, city[1, -1])
    put(spare where it is outpost, city[2, -1])
    put(spare where it is statue, city[1, 0])
    put(spare where it is castle, city[2, 0])
  run: close_district
  expect: vp == 0 and gold == 0

- name: a Farm does not have the colour of the building on its back
  covers: [ORI-099, ORI-132]
  given: |
    bare_table
    show_cards([district_6])
    give(red, 1)
    put_farm(spare where it is outpost, city[1, -1])
    put(spare where it is portal, city[2, -1])
    put(spare where it is statue, city[1, 0])
    put(spare where it is castle, city[2, 0])
  run: close_district
  expect: vp == 0 and strength == 0

- name: of two matching cards the player must score exactly one
  covers: [ORI-135, ORI-R33]
  given: |
    bare_table
    show_cards([district_6, district_2, district_45])
    give(yellow, 1)
    put(spare where it is outpost, city[1, -1])
    put(spare where it is fortress, city[2, -1])
    put(spare where it is portal, city[1, 0])
    put(spare where it is statue, city[2, 0])
    move district_3 to district_cards
    district_3.gold = 2
  run: close_district
  play: [{offered: [district_2, district_3], pick: district_3}]
  expect: vp == 10 and gold == 2 and district_2.gold == 2

- name: a card gives each player its higher value once and its lower value after that, and its Gold only once
  covers: [ORI-136, ORI-137, ORI-138, ORI-R33]
  given: |
    bare_table
    show_cards([district_6])
    for player in players:
      as player:
        give(yellow, 1)
        give(yellow, 1)
        put(stacks[red], city[2, -1])
        put(stacks[purple], city[2, 0])
        put(stacks[blue], city[1, -1])
        put(stacks[blue], city[3, -1])
        put_farms([city[1, 0], city[3, 0]])
  run: |
    repeat 2 times: close_district
    as p2: close_district
  play: ["1,-1", {asked: p2, pick: "1,-1"}]
  expect: p1.vp == 9 + 4 and p1.gold == 2 and p2.vp == 9 and p2.gold == 0

- name: a seated die is no Strategist, does not age and cannot be used again
  covers: [ORI-140]
  given: |
    bare_table
    give(red, 6)
    plain_district
  run: |
    close_district
    pass_turn
    visit_site
  play: ["no", {offered: [archon], expect: "top(seats).value == 6 and advisors is empty and strategists is empty"}]
