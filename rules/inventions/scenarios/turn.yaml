- name: each influence space gives its chain tokens, and the unused ones go back
  covers: [INV-066, INV-027, INV-068]
  given: |
    known_table
    influence = 8
    populate(p1, map[region_1], 1)
    p2.influence = 3
  run: take_turn
  play:
    - {expect: chain_token == 3 and p2.chain_allowance == 1, pick: travel_space}
    - region_1
    - region_2
    - {expect: chain_token == 0, pick: culture_1}
    - "no"
  expect: chain_token == 0

- name: the epoch pillar earns influence before the action, too late for a second chain token
  covers: [INV-066, INV-067, INV-077, INV-R11, INV-R14]
  given: |
    known_table
    round_of_era = 3
    influence = 3
    move first(p2.pillar_supply where it is epoch_pillar) to eureka_space.pillars
  run: take_turn
  play: [eureka_space, {expect: influence == 4 and p2.influence == 2 and chain_token == 1, pick: writing}, era_3_c]
  expect: epoch_pillar in eureka_space.pillars

- name: a season pillar earns nothing, and nor does the forum's other space
  covers: [INV-071, INV-077]
  players: 3
  given: |
    known_table
    move first(p2.pillar_supply where it is season_pillar) to eureka_space.pillars
    move first(p3.pillar_supply where it is epoch_pillar) to call_specialists_space.pillars
  run: action_step
  play: [eureka_space, writing, era_3_c]
  expect: |
    all(who.influence == 1 for who in players)
    count(mine(eureka_space.pillars)) == 1 and epoch_pillar in pillar_supply

- name: my pillars close their forums, and a space needs a possible action
  covers: [INV-072, INV-073, INV-R03, INV-R12]
  given: |
    known_table
    round_of_era = 2
    populate(p1, map[region_1], 1)
    move plough to hand
    move epoch_pillar to invent_space.pillars
    move first(pillar_supply where it is season_pillar) to present_space.pillars
  run: action_step
  play:
    - {offered: [gain_influence_space, send_diplomat_space, eureka_space, call_specialists_space], refused: [travel_space, call_diplomat_space, share_space]}

- name: the epoch pillar moves to one of the two forums that are left
  covers: [INV-074, INV-075, INV-R03]
  given: |
    known_table
    round_of_era = 3
    populate(p1, map[region_1], 1)
    move plough to hand
    move epoch_pillar to eureka_space.pillars
    move top(pillar_supply) to present_space.pillars
    move top(pillar_supply) to invent_space.pillars
  run: action_step
  play: [{offered: [gain_influence_space, send_diplomat_space], pick: send_diplomat_space}, clothing, academy]
  expect: epoch_pillar in send_diplomat_space.pillars and eureka_space.pillars is empty

- name: with no possible action the pillar is still played, for 1 influence
  covers: [INV-076, INV-R12]
  given: |
    known_table
    round_of_era = 2
    staff(0, 0, 0, 0)
    move epoch_pillar to eureka_space.pillars
    move first(pillar_supply where it is season_pillar) to present_space.pillars
    move first(p2.pillar_supply where it is epoch_pillar) to share_space.pillars
  run: action_step
  play:
    - {offered: [invent_space, travel_space, innovate_space, gain_influence_space, share_space, send_diplomat_space], pick: share_space}
  expect: influence == 2 and p2.influence == 2 and count(mine(share_space.pillars)) == 1

- name: influence stays between 0 and 10
  covers: [INV-078, INV-R13]
  given: |
    known_table
    influence = 9
  run: |
    send_diplomat
    as p2: lose 3 influence
  play: [herding, academy]
  expect: influence == 10 and p2.influence == 0

- name: a turn's aspiration becomes a tile, which may be built at once
  covers: [INV-067, INV-069, INV-070, INV-R17]
  given: |
    known_table
    influence = 3
    populate(p1, map[region_1], 1)
  run: take_turn
  play: [travel_space, region_1, region_2, culture_4, "yes", culture_4, "2,2", 0]
  expect: top(progress_grid[2, 2]) is culture_4 and influence == 0 and vp == 3 and worn_out == [0, 1, 0]

- name: a bonus action needs no chain token or pillar, and gives its aspiration
  covers: [INV-080, INV-R15]
  given: |
    known_table
    populate(p1, map[region_1], 1)
    move first(p2.pillar_supply where it is epoch_pillar) to travel_space.pillars
    chain_token = 1
    remove map[region_2].sage_space
  run: send_diplomat
  play: [the_wheel, academy, {offered: ["yes", "no"], pick: "yes"}, region_1, region_2]
  expect: chain_token == 1 and owned(me, map[region_2]) == 1 and hopes == [0, 1, 0] and count(pillar_supply) == 3 and p2.influence == 1

- name: a technology tile chains once a turn, for a token, even after a chained action
  covers: [INV-079, INV-081, INV-R23]
  given: |
    known_table
    on_grid(technology, [4, 6])
    populate(p1, map[region_1], 2)
    chain_token = 3
    remove map[region_2].sage_space
    remove map[region_3].sage_space
  run: |
    send_diplomat
    travel
  play: [clothing, academy, "yes", region_1, region_2, "yes", region_2, "no", region_1, region_3]
  expect: chain_token == 1 and vp == 2 + 6 and owned(me, map[region_3]) == 1 and map[region_3].influence_spaces is empty

- name: a culture tile's gain comes before a technology tile's chain
  covers: [INV-081, INV-102]
  given: |
    known_table
    on_grid(culture, [7])
    on_grid(technology, [6])
    populate(p1, map[region_1], 1)
    chain_token = 1
    let scholars = count(academy)
  run: send_diplomat
  play: [clothing, academy, {offered: ["yes", "no"], expect: count(academy) == scholars, pick: "no"}]
  expect: chain_token == 1

- name: a technology tile does nothing unbuilt, or without a chain token
  covers: [INV-081, INV-R23]
  given: |
    known_table
    on_track(technology, [6])
    chain_token = 1
    populate(p1, map[region_1], 1)
    as p2: on_grid(technology, [6])
    populate(p2, map[region_1], 1)
  run: |
    send_diplomat
    as p2: send_diplomat
  play: [clothing, academy, clothing, academy]
  expect: count(map[region_1]) == 2 and chain_token == 1

- name: three technology tiles chain present, invent, share and present again
  covers: [INV-081, INV-108, INV-109, INV-R53]
  given: |
    known_table
    on_grid(technology, [1, 2, 3])
    influence = 8
    move [bread, sickle] to hand
  run: take_turn
  play:
    - present_space
    - bread
    - region_1
    - 0
    - "yes"
    - region_1
    - 1
    - "yes"
    - region_1
    - done
    - "yes"
    - sickle
    - region_2
    - 0
    - {expect: count(hand) == 0, pick: glass}
    - irrigation
    - technology_7
    - "no"
  expect: bread in inventions and card_in(map[region_2]) == sickle and count(hand) == 2 and vp == 2 + 2

- name: each action space performs the action that it is named for
  covers: [INV-067, INV-072]
  given: |
    known_table
    dry_run = true
  run: |
    for space in action_spaces: space.action
  expect: actions_seen == (space for space in action_spaces) and count(actions_seen) == 10

- name: my citizens abroad are those in the circles, in roles and on milestones
  covers: [INV-021]
  given: |
    known_table
    populate(p1, map[region_3], 4)
    lay_invention(bread, map[region_1], p1, p1)
    move top(reserve) to map[region_1].innovators
    post_diplomat(p1, shelter)
  run: tell "Counting."
  expect: count(citizens_abroad) == 4 + 3 + 2

- name: by a param, an epoch pillar earns its owner nothing as it is played
  covers: [INV-R11]
  set: {own_pillar_counts: false}
  given: |
    known_table
    round_of_era = 3
    as p2: move epoch_pillar to eureka_space.pillars
  run: play_pillar(eureka_space)
  expect: influence == 1 and p2.influence == 2
