- name: called citizens take the type of the region's card
  covers: [INV-136, INV-137]
  given: |
    known_table
    lay_idea(sickle, map[region_1], p2)
    populate(p1, map[region_1], 3)
    populate(p2, map[region_1], 1)
    populate(p1, map[region_2], 1)
    populate(p2, map[region_3], 1)
  run: call_specialists
  play: [{offered: [region_1, region_2], pick: region_1}, {offered: [1, 2, 3], pick: 2}]
  expect: at_home == [1, 1, 3] and owned(me, map[region_1]) == 1 and owned(p2, map[region_1]) == 1 and hopes == [1, 0, 0]

- name: with no card in the region, the rightmost idea on offer gives the type
  covers: [INV-138, INV-145]
  given: |
    known_table
    move glass to bottom of idea_offer
    populate(p1, map[region_1], 2)
  run: |
    call_specialists
    gain_influence
  play: [region_1, 1]
  expect: at_home == [1, 3, 1]

- name: with no idea anywhere, I choose the type
  covers: [INV-R08]
  given: |
    known_table
    remove every(idea)
    populate(p1, map[region_1], 1)
  run: call_specialists
  play: [{offered: [economy, culture, technology], pick: technology}]
  expect: at_home == [1, 1, 2]

- name: calling twice chains two of my inventions, but neither twice
  covers: [INV-139, INV-140, INV-079, INV-R16]
  given: |
    known_table
    chain_token = 3
    own_inventions([plough, basket, barter])
    as p2: own_inventions([flute])
    populate(p1, map[region_1], 2)
  run: call_specialists
  play:
    - region_1
    - 1
    - {offered: [plough, basket, barter, "no"], pick: plough}
    - {offered: [basket, barter, "no"], pick: basket}
  expect: chain_token == 1 and vp == 2 and hopes == [2, 0, 0]

- name: an invention chained in one turn is free again in the next
  covers: [INV-068, INV-R16]
  given: |
    known_table
    influence = 4
    own_inventions([basket, barter])
    populate(p1, map[region_1], 3)
    remove progress_supply[economy]
    move coinage to neutral_milestones
    turn_order = [p1]
  run: |
    round
    round
  play: [call_specialists_space, 1, basket, send_diplomat_space, coinage, academy, "yes", 1, basket]
  expect: vp == 4 and chain_token == 0

- name: influence needs a strict majority in the circle, a free space and no token of mine
  covers: [INV-141, INV-143, INV-R27]
  given: |
    known_table
    populate(p1, map[region_1], 2)
    populate(p2, map[region_1], 2)
    lay_idea(bread, map[region_1], p1)
    populate(p1, map[region_2], 2)
    populate(p2, map[region_2], 1)
    lay_invention(sickle, map[region_2], p2, p2)
    populate(p1, map[region_3], 1)
    stand_token(first_token, map[region_3])
    populate(p1, map[region_4], 1)
    move p2.influence_tokens to map[region_4].influence_spaces
    populate(p1, map[region_5], 1)
  run: gain_influence
  play: [{offered: [region_2, region_5]}]

- name: a token that I have the citizens for takes the leftmost free space
  covers: [INV-142, INV-144, INV-146, INV-147, INV-X02]
  given: |
    known_table
    populate(p1, map[region_2], 3)
    lay_idea(sickle, map[region_2], p2)
    stand_token(top(p2.set_aside), map[region_2])
    stand_token(first_token, map[region_1])
    stand_token(travel_token, map[region_3])
    travel_token.face_down = true
  run: gain_influence
  play: [region_2, {offered: [innovate_token, invent_token], pick: invent_token}]
  expect: |
    at_home == [1, 1, 3] and owned(me, map[region_2]) == 1 and map[region_2].influence_spaces[2] == invent_token
    vp == 4 and influence == 3 and not invent_token.face_down

- name: a face-up token in any region is chained, and turned face down
  covers: [INV-148, INV-149, INV-R10, INV-R16]
  given: |
    known_table
    chain_token = 2
    populate(p1, map[region_2], 3)
    stand_token(first_token, map[region_1])
    stand_token(innovate_token, map[region_3])
    innovate_token.face_down = true
    lay_invention(bread, map[region_4], p2, p2)
  run: gain_influence
  play: [region_2, travel_token, {offered: [first_token, travel_token, "no"], pick: first_token}]
  expect: influence == 1 + 2 + 1 and first_token.face_down and not travel_token.face_down and chain_token == 1

- name: a citizen travels along a link, and without a token leaves the sage alone
  covers: [INV-150, INV-151, INV-152, INV-153]
  given: |
    known_table
    populate(p1, map[region_4], 2)
    populate(p2, map[region_1], 1)
  run: travel
  play: [{offered: [region_4], pick: region_4}, {offered: [region_2, region_3, region_6], pick: region_6}]
  expect: owned(me, map[region_4]) == 1 and owned(me, map[region_6]) == 1 and hopes == [0, 1, 0] and sages is empty

- name: a knowledge tile cannot be used without its sage
  covers: [INV-153]
  given: |
    known_table
    chain_token = 1
    populate(p1, map[region_4], 1)
    remove map[region_6].sage_space
  run: travel
  play: [region_4, region_6]
  expect: chain_token == 1 and not send_diplomat_knowledge.shows_vp

- name: using a knowledge tile takes the sage, by a param even into a full academy, and flips the tile
  covers: [INV-154, INV-155, INV-R28]
  set: {sages_fill_the_academy: false}
  given: |
    known_table
    chain_token = 1
    populate(p1, map[region_4], 1)
  run: travel
  play:
    - region_4
    - region_6
    - {offered: [send_diplomat_knowledge, "no"], pick: send_diplomat_knowledge}
    - {expect: count(sages) == 1, pick: clothing}
    - "homes[economy]"
  expect: vp == 2 and send_diplomat_knowledge.shows_vp and map[region_6].sage_space is empty and count(academy) == 2 and chain_token == 0

- name: a tile showing VP scores all such tiles, and turns them back
  covers: [INV-156]
  given: |
    known_table
    chain_token = 1
    populate(p1, map[region_4], 1)
    staff(1, 1, 1, 1)
    for tile in [send_diplomat_knowledge, share_knowledge, invent_knowledge]: tile.shows_vp = true
  run: travel
  play: [region_4, region_6, send_diplomat_knowledge]
  expect: vp == 6 and not any(tile.shows_vp for tile in every(knowledge_tile)) and count(sages) == 1

- name: from one to all of my citizens in a region can be called
  covers: [INV-137]
  given: |
    known_table
    populate(p1, map[region_1], 3)
  run: call_specialists
  play: [{offered: [1, 2, 3]}]

- name: a region has room for one card, specialist tile, inventor, innovator, sage and knowledge tile
  covers: [INV-008, INV-009, INV-014, INV-105, INV-R26]
  given: |
    known_table
    let site = map[region_1]
    lay_invention(bread, site, p1, p1)
    move top(p2.reserve) to site.innovators
  run: tell "The region is as full as it can be."
  expect: |
    site.card_slot is full and site.specialist_slot is full and site.sage_space is full and site.knowledge is full
    site.inventors is full and site.innovators is full and top_idea is full

- name: a majority must be over each other player, not just one
  covers: [INV-141]
  players: 3
  given: |
    known_table
    populate(p1, map[region_1], 2)
    populate(p2, map[region_1], 2)
  run: tell "Level with one rival, and ahead of the other."
  expect: not has_majority(map[region_1])

- name: a sage stays in its region if the academy is full, but its tile is used
  covers: [INV-154, INV-160, INV-R28]
  given: |
    known_table
    chain_token = 1
    populate(p1, map[region_4], 1)
    send_diplomat_knowledge.shows_vp = true
  run: travel
  play: [region_4, region_6, send_diplomat_knowledge]
  expect: vp == 2 and sages is empty and count(map[region_6].sage_space) == 1 and count(academy) == 2

- name: a sage takes a Scholar's place, until a Scholar replaces it at the era change
  covers: [INV-056, INV-160, INV-R28]
  given: |
    known_table
    staff(1, 1, 1, 1)
    move map[region_6].sage_space to sages
  run: |
    gain_scholars(1)
    return_as_scholar(top(homes[economy]))
    let before = count(academy)
    refresh_societies
  expect: before == 1 and count(academy) == 2 and sages is empty
