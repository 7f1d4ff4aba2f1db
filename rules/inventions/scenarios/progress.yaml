- name: an aspiration becomes a tile of its type whose number I own nowhere
  covers: [INV-082, INV-086, INV-087, INV-088, INV-R19]
  given: |
    known_table
    on_grid(culture, [1])
    on_track(culture, [2])
    remove progress_supply[culture] where it.number == 7
    aspire(culture)
  run: convert_aspirations
  play: [{offered: [culture_3, culture_4, culture_5, culture_6], pick: culture_5}]
  expect: |
    (tile.number for tile in progress_track) == [2, 5] and hopes == [0, 0, 0] and count(progress_supply[culture]) == 9

- name: with one space left I choose which aspiration stays, and the other is lost
  covers: [INV-083, INV-084, INV-085, INV-087, INV-R18]
  given: |
    known_table
    on_track(culture, [1, 2, 3])
    aspire(economy)
    aspire(technology)
  run: convert_aspirations
  play: [{refused: [culture_4], pick: technology_2}]
  expect: count(progress_track) == 4 and last(progress_track) is technology_2 and hopes == [0, 0, 0]

- name: a wild aspiration takes any type, and one with no legal tile is lost
  covers: [INV-R18]
  given: |
    known_table
    wild_aspirations = 1
    aspire(economy)
    remove progress_supply[economy]
  run: convert_aspirations
  play: [culture_6]
  expect: count(progress_track) == 1 and wild_aspirations == 0 and hopes == [0, 0, 0]

- name: an era 2 milestone builds one tile, for nothing from a full track
  covers: [INV-089, INV-X01, INV-090, INV-092, INV-100]
  given: |
    known_table
    on_track(culture, [1, 2, 3, 4])
    staff(0, 5, 0, 0)
    influence = 9
  run: build_progress
  play: ["yes", culture_2, "3,1"]
  expect: |
    top(progress_grid[3, 1]) is culture_2 and (tile.number for tile in progress_track) == [1, 3, 4]
    influence == 9 and worn_out == [0, 1, 0]

- name: an era 3 milestone builds two tiles for one price, the second beside the first
  covers: [INV-089, INV-090, INV-091, INV-095, INV-R22]
  given: |
    known_table
    jump_to(writing)
    on_track(culture, [1, 2, 3])
    staff(0, 9, 0, 0)
    influence = 5
  run: build_progress
  play: ["yes", culture_1, "3,1", "yes", culture_2, {refused: ["3,1"], pick: "2,1"}]
  expect: influence == 4 and worn_out == [0, 3, 0] and count(progress_track) == 1 and economy_token == 2

- name: a second tile may be left unbuilt
  covers: [INV-089, INV-070]
  given: |
    known_table
    jump_to(geometry)
    on_track(culture, [1, 2, 3, 4])
    staff(0, 9, 0, 0)
  run: build_progress
  play: ["yes", culture_1, "3,1", "no"]
  expect: count(progress_track) == 3

- name: two tiles on the track cost 2 influence, and a Scholar takes the tile's type
  covers: [INV-090, INV-093, INV-120, INV-R22]
  given: |
    known_table
    on_track(technology, [1, 2])
    influence = 2
  run: build_progress
  play: ["yes", technology_1, "2,2", {offered: [0, 1], pick: 1}]
  expect: influence == 0 and vp == 3 and count(academy) == 1 and worn_out == [0, 0, 1] and at_home == [1, 1, 1]

- name: a lone tile cannot be built with 2 influence
  covers: [INV-090, INV-R13]
  given: |
    known_table
    on_track(culture, [1])
    influence = 2
  run: build_progress
  expect: count(progress_track) == 1 and influence == 2

- name: with nobody available, only a space that gives a suitable citizen can be built on
  covers: [INV-093, INV-094, INV-099, INV-R24]
  given: |
    known_table
    on_track(culture, [1])
    staff(0, 0, 0, 0)
    draw 2 from reserve to exhausted[culture]
  run: build_tile
  play: [culture_1, {offered: ["4,1", "3,2", "1,3"], pick: "3,2"}]
  expect: count(academy) == 1 and worn_out == [0, 3, 0]

- name: each adjacent tile adds a Specialist, and each invention of the type saves one
  covers: [INV-095, INV-097]
  given: |
    known_table
    on_grid(technology, [1, 2, 3, 4, 5])
    on_track(culture, [1])
    staff(0, 5, 0, 0)
    own_inventions([flute, barter])
  run: build_tile
  play: [culture_1, "2,2"]
  expect: worn_out == [0, 2, 0]

- name: inventions can make a tile free, and no better
  covers: [INV-097, INV-R22]
  given: |
    known_table
    on_track(culture, [1])
    staff(0, 0, 0, 0)
    own_inventions([flute, burial])
  run: build_tile
  play: [culture_1, "3,1"]
  expect: worn_out == [0, 0, 0] and at_home == [0, 0, 0] and count(progress_grid.pieces) == 1

- name: a wealth tile takes any 2 citizens and one for each neighbour, whatever my inventions
  covers: [INV-096, INV-098, INV-R21]
  given: |
    known_table
    move top(map[region_1].wealth_pile) to progress_track
    on_track(culture, [1])
    move supplied(culture, 2) to progress_grid[4, 1]
    own_inventions([flute, barter, spear])
    influence = 2
  run: build_progress
  play: ["yes", wealth_a, "3,1", economy, 0, culture, 0, culture, 1]
  expect: worn_out == [1, 2, 0] and at_home == [0, 0, 1] and count(academy) == 1 and influence == 0

- name: an economy tile takes a token, and works once an era
  covers: [INV-101, INV-R23]
  given: |
    known_table
    on_grid(economy, [1, 4])
    on_track(economy, [2])
    economy_token = 3
  run: take_turn
  play:
    - activate_tile
    - {offered: [economy_1, economy_4], pick: economy_4}
    - activate_tile
    - {offered: [economy_1], pick: economy_1}
    - {refused: [travel_space]}
  expect: vp == 3 and influence == 3 and economy_token == 1

- name: an economy tile cannot be used without a token
  covers: [INV-101]
  given: |
    known_table
    on_grid(economy, [1, 4])
  run: take_turn
  play: [activate_tile, economy_4, eureka_space, writing, era_3_c]
  expect: vp == 3 and influence == 1 and economy_token == 0

- name: covering an economy icon frees a token, which the new tile can use at once
  covers: [INV-029, INV-R23]
  given: |
    known_table
    on_track(economy, [4])
    influence = 3
    economy_token = 0
  run: build_progress
  play: ["yes", economy_4, "3,3", 0, activate_tile]
  expect: vp == 3 and economy_token == 0

- name: the other economy tiles do as they say
  covers: [INV-101]
  given: |
    known_table
    on_grid(economy, [2, 3, 5, 6, 7])
    economy_token = 5
    staff(0, 0, 0, 0)
    draw 3 from reserve to exhausted[culture]
  run: take_turn
  play:
    - activate_tile
    - economy_2
    - activate_tile
    - economy_3
    - technology
    - activate_tile
    - economy_5
    - activate_tile
    - economy_6
    - activate_tile
    - economy_7
    - region_4
    - {refused: [share_space]}
  expect: count(academy) == 1 and at_home == [0, 2, 1] and worn_out == [0, 1, 0] and wild_aspirations == 1 and owned(me, map[region_4]) == 1

- name: culture tiles improve presenting, inventing, innovating and sharing
  covers: [INV-102]
  given: |
    known_table
    on_grid(culture, [1, 2, 3, 4])
    staff(2, 0, 1, 0)
    move caravan to hand
    post_diplomat(p1, herding)
    lay_invention(sickle, map[region_2], p2, p2)
  run: |
    present_idea
    invent
    innovate
    share
  play: [caravan, region_1, region_1, done]
  expect: influence == 2 and worn_out == [0, 0, 0] and at_home == [0, 0, 2] and vp == 2 + 3 + 2

- name: culture tiles improve the actions that technology tiles chain
  covers: [INV-102, INV-081]
  given: |
    known_table
    on_grid(culture, [5, 6, 7])
    on_grid(technology, [4])
    populate(p1, map[region_1], 1)
    chain_token = 1
    remove map[region_5].sage_space
  run: |
    send_diplomat
    travel
  play: [shelter, academy, region_1, {offered: [region_2, region_3, region_4, region_5], pick: region_5}, "yes"]
  expect: count(academy) == 2 and vp == 4 + 2 and chain_token == 0

- name: a space that shows a Specialist gives one, of its type
  covers: [INV-093]
  given: |
    known_table
    on_track(culture, [1])
    staff(0, 1, 0, 0)
  run: build_tile
  play: [culture_1, "1,1"]
  expect: at_home == [1, 0, 0] and worn_out == [0, 1, 0] and academy is empty

- name: each aspiration becomes one tile, and a wild one is spent last
  covers: [INV-082, INV-086, INV-087, INV-R18]
  given: |
    known_table
    aspire(culture)
    aspire(culture)
    wild_aspirations = 1
  run: convert_aspirations
  play:
    - {expect: "hopes == [0, 2, 0] and wild_aspirations == 1", pick: culture_1}
    - {expect: "hopes == [0, 1, 0] and wild_aspirations == 1", pick: economy_1}
    - {expect: "hopes == [0, 1, 0] and wild_aspirations == 0", refused: [economy_2], pick: culture_2}
  expect: count(progress_track) == 3

- name: an era 4 milestone builds three tiles, and no more
  covers: [INV-089]
  given: |
    known_table
    on_track(culture, [1, 2, 3, 4])
    jump_to(geometry)
    staff(0, 9, 0, 0)
  run: build_progress
  play: ["yes", culture_1, "3,1", "yes", culture_2, "2,2", "yes", culture_3, "2,3"]
  expect: count(progress_grid.pieces) == 3

- name: a wild aspiration that finds no room is lost too
  covers: [INV-087, INV-R18]
  given: |
    known_table
    on_track(culture, [1, 2, 3, 4])
    wild_aspirations = 2
  run: convert_aspirations
  expect: wild_aspirations == 0

- name: an economy tile stands beside each decision of the turn, and stops nobody
  covers: [INV-101, INV-R23]
  given: |
    known_table
    on_grid(economy, [4])
    own_inventions([barter])
    populate(p1, map[region_1], 1)
  run: take_turn
  play:
    - call_specialists_space
    - {offered: [barter, "no", activate_tile], pick: activate_tile}
    - {offered: [barter, "no"], expect: vp == 3}

- name: an economy tile cannot be used during the era change
  covers: [INV-R23]
  given: |
    known_table
    on_grid(economy, [4])
    era_marker = era_3_c
  run: era_change
  play: [{asked: p1, refused: [activate_tile]}]

- name: a source that holds a chain token is not offered again
  covers: [INV-079, INV-R16]
  given: |
    known_table
    own_inventions([barter])
  run: |
    offer_chain(inventions)
    chain_token = 1
    barter.chained = true
    offer_chain(inventions)
  expect: chain_token == 1

- name: with a least cost of 1, inventions do not make a tile free
  covers: [INV-R22]
  set: {least_labour: 1}
  given: |
    known_table
    on_track(culture, [1])
    staff(0, 2, 0, 0)
    own_inventions([flute, burial])
  run: build_tile
  play: ["3,1"]
  expect: worn_out == [0, 1, 0]

- name: with an empty track, nobody is asked to build another tile
  covers: [INV-089]
  given: |
    known_table
    jump_to(writing)
    on_grid(economy, [4])
    on_track(culture, [1])
    staff(0, 2, 0, 0)
    influence = 3
  run: build_progress
  play: ["yes", "3,1", {offered: [activate_tile, done], pick: done}]
  expect: influence == 0 and progress_track is empty
