- name: on his second turn Hephaestus takes his card's second action
  covers: [INV-245, INV-246, INV-247, INV-249, INV-R45]
  players: 1
  given: |
    solo_table
    next_card(action_card_5, 2)
    lay_idea(bread, map[region_1], p1)
  run: |
    as hephaestus: take_turn
  expect: |
    count(played_cards) == 2 and last(played_cards) == action_card_5
    top(present_space.pillars) is season_pillar and hephaestus.pawn == map[region_2] and card_in(map[region_2]) == irrigation

- name: an impossible action gives way to the next, round to the top of the card
  covers: [INV-246, INV-248]
  players: 1
  given: |
    solo_table
    next_card(action_card_1, 3)
    remove eureka_offer
  run: |
    as hephaestus: take_turn
  expect: top(present_space.pillars) is epoch_pillar and card_in(map[region_1]) == irrigation

- name: Hephaestus passes over an action in a forum that he occupies
  covers: [INV-247, INV-314]
  players: 1
  given: |
    solo_table
    next_card(action_card_1, 1)
    move first(hephaestus.pillar_supply where it is epoch_pillar) to call_diplomat_space.pillars
  run: |
    as hephaestus: take_turn
  expect: present_space.pillars is empty and count(eureka_space.pillars) == 1 and top(hephaestus.private_milestone) == coinage

- name: with no possible action he scores 2 VP, and takes his card's first open forum
  covers: [INV-315, INV-R45]
  players: 1
  given: |
    solo_table
    next_card(action_card_1, 2)
    remove eureka_offer
    move first(hephaestus.pillar_supply where it is epoch_pillar) to present_space.pillars
  run: |
    as hephaestus: take_turn
  expect: hephaestus.vp == 2 and count(invent_space.pillars) == 1 and map[region_1].card_slot is empty

- name: one chain token allows one chained action in each turn
  covers: [INV-250, INV-252, INV-280, INV-284]
  players: 1
  given: |
    solo_table
    next_card(action_card_9, 1)
    populate(hephaestus, map[region_1], 1)
    lay_idea(sickle, map[region_4], p1)
    lay_invention(loom, map[region_5], p1, p1)
  run: |
    as hephaestus: take_turn
    move action_card_4 to action_deck
    round_of_era = 2
    lay_idea(bread, map[region_6], p1)
    as hephaestus: take_turn
  expect: |
    hephaestus.vp == 6 and gain_influence_space.pillars is empty
    owned(hephaestus, map[region_5].innovators) == 1 and bread.invented and not sickle.invented

- name: two chain tokens allow two chained actions, whatever their forums
  covers: [INV-250, INV-284, INV-X08, INV-R46]
  players: 1
  given: |
    solo_table
    era = 3
    next_card(action_card_9, 1)
    populate(hephaestus, map[region_1], 1)
    lay_idea(sickle, map[region_4], p1)
    move first(hephaestus.pillar_supply where it is epoch_pillar) to invent_space.pillars
  run: |
    as hephaestus: take_turn
  expect: hephaestus.vp == 6 and sickle.invented and count(hephaestus.pillar_supply) == 1

- name: an impossible chained action ends his turn, and an invention's icon is ignored
  covers: [INV-251, INV-253, INV-R46]
  players: 1
  given: |
    solo_table
    era = 5
    next_card(action_card_4, 2)
    lay_invention(glass, map[region_1], p1, p1)
  run: |
    as hephaestus: take_turn
  expect: owned(hephaestus, map[region_1].innovators) == 1 and hephaestus.vp == 0 and all(site.influence_spaces is empty for site in map)

- name: a chain from the last action goes to the top of the card
  covers: [INV-250, INV-271]
  players: 1
  given: |
    solo_table
    next_card(action_card_7, 3)
    for site in map: remove site.sage_space
    lay_invention(bread, map[region_1], p1, p1)
  run: |
    as hephaestus: take_turn
  expect: owned(hephaestus, map[region_1].innovators) == 1 and owned(hephaestus, the_wheel.diplomats) == 1

- name: he presents the rightmost idea in the next empty region, for no benefit
  covers: [INV-254, INV-255, INV-256, INV-257]
  players: 1
  given: |
    solo_table
    hephaestus.pawn = map[region_3]
    lay_idea(bread, map[region_4], p1)
  run: |
    as hephaestus: present_space.for_hephaestus
  expect: |
    card_in(map[region_5]) == irrigation and owned(hephaestus, map[region_5].presenters) == 2 and hephaestus.wild_aspirations == 0
    (card for card in idea_offer) == [glass, chariot, caravan] and hephaestus.hand is empty

- name: he invents the next idea whose milestone is in a column, with one citizen
  covers: [INV-258, INV-259, INV-260, INV-213, INV-214]
  players: 1
  given: |
    solo_table
    jump_to(geometry)
    lay_invention(bread, map[region_1], p1, p1)
    lay_idea(sword, map[region_2], p1)
    lay_idea(cathedral, map[region_4], p1)
  run: |
    as hephaestus: invent_space.for_hephaestus
  expect: |
    cathedral.invented and not sword.invented and hephaestus.pawn == map[region_4] and count(hephaestus.reserve) == 28
    bot_progress(hephaestus, culture) == [4]

- name: he searches his own region last, and can use a discarded milestone
  covers: [INV-R30, INV-R43]
  players: 1
  given: |
    solo_table
    lay_idea(bread, map[region_7], p1)
    lay_idea(sickle, map[region_6], p1)
    move stone_tools to milestone_discard
  run: |
    as hephaestus: invent_space.for_hephaestus
  expect: sickle.invented and not bread.invented

- name: he shares the next invention that holds a citizen of his own
  covers: [INV-261, INV-262, INV-313]
  players: 1
  given: |
    solo_table
    lay_invention(bread, map[region_1], chronos, chronos)
    lay_idea(loom, map[region_2], hephaestus)
    lay_invention(sword, map[region_4], p1, hephaestus)
  run: |
    as hephaestus: share_space.for_hephaestus
  expect: vp == 6 and sword in hephaestus.inventions and top(hephaestus.bot_tiles) is wealth_d and card_in(map[region_1]) == bread

- name: with no wealth left he takes a progress tile of the shared invention's type
  covers: [INV-317, INV-R44]
  players: 1
  given: |
    solo_table
    lay_invention(sword, map[region_4], p1, hephaestus)
    remove map[region_4].wealth_pile
  run: |
    as hephaestus: share_space.for_hephaestus
  expect: bot_progress(hephaestus, technology) == [4]

- name: his Eureka takes the rightmost milestone and era space, and scores the era
  covers: [INV-263, INV-264, INV-265, INV-R47]
  players: 1
  given: |
    solo_table
    move optics to eureka_offer
    chronos.era_marker = era_5_c
    era_marker = era_5_b
  run: |
    as hephaestus: eureka_space.for_hephaestus
  expect: |
    top(hephaestus.private_milestone) == optics and owned(hephaestus, optics.diplomats) == 1 and top(common_knowledge) == herding
    hephaestus.era_marker == era_5_a and hephaestus.vp == 5 and hephaestus.pawn == map[region_7]

- name: his Eureka takes the rightmost of the empty spaces, and needs a later offer
  covers: [INV-264, INV-R47]
  players: 1
  given: |
    solo_table
    chronos.era_marker = era_3_c
  run: |
    as hephaestus:
      repeat 2 times:
        if possible: eureka_space.for_hephaestus
  expect: |
    hephaestus.era_marker == era_3_b and hephaestus.vp == 3 and hephaestus.influence == chronos.influence
    count(eureka_offer) == 2

- name: his diplomats go up the private column and down common knowledge, past full tiles
  covers: [INV-266, INV-267, INV-R48]
  players: 1
  given: |
    solo_table
    post_diplomat(p1, shelter)
    post_diplomat(chronos, shelter)
  run: |
    repeat 3 times:
      as hephaestus: send_diplomat_space.for_hephaestus
  expect: |
    all(owned(hephaestus, stone.diplomats) == 1 for stone in [the_wheel, clothing, language])
    hephaestus.vp == 2 + 1 + 1 and count(hephaestus.reserve) == 26

- name: he calls diplomats in the same order, from his own milestone, for their eras
  covers: [INV-268, INV-269, INV-213, INV-R48]
  players: 1
  given: |
    solo_table
    post_diplomat(hephaestus, agriculture)
    post_diplomat(hephaestus, clothing)
  run: |
    repeat 2 times:
      as hephaestus: call_diplomat_space.for_hephaestus
  expect: |
    herding.diplomats is empty and clothing.diplomats is empty and owned(hephaestus, agriculture.diplomats) == 1
    hephaestus.vp == 2 + 1 and count(hephaestus.reserve) == 29

- name: he innovates the next free invention that he did not invent
  covers: [INV-270, INV-271, INV-R42]
  players: 1
  given: |
    solo_table
    lay_invention(bread, map[region_1], p1, hephaestus)
    lay_invention(loom, map[region_2], p1, p1)
    move top(chronos.reserve) to map[region_2].innovators
    lay_invention(sickle, map[region_3], hephaestus, p1)
  run: |
    as hephaestus: innovate_space.for_hephaestus
  expect: owned(hephaestus, map[region_3].innovators) == 1 and map[region_1].innovators is empty and count(hephaestus.reserve) == 26

- name: he travels to the next sage, flips the tile and chains
  covers: [INV-272, INV-273, INV-274, INV-275]
  players: 1
  given: |
    solo_table
    next_card(action_card_5, 1)
    remove map[region_1].sage_space
    lay_idea(sickle, map[region_2], p1)
  run: |
    as hephaestus: take_turn
  expect: |
    owned(hephaestus, map[region_2]) == 1 and count(hephaestus.sages) == 1 and map[region_2].sage_space is empty
    bot_progress(hephaestus, technology) == [2] and invent_knowledge.shows_vp and not sickle.invented
    card_in(map[region_3]) == irrigation

- name: a tile showing VP scores them all, and ends his turn
  covers: [INV-276]
  players: 1
  given: |
    solo_table
    era = 5
    next_card(action_card_5, 1)
    present_knowledge.shows_vp = true
    share_knowledge.shows_vp = true
  run: |
    as hephaestus: take_turn
  expect: hephaestus.vp == 4 and tiles_showing_vp == 0 and all(site.card_slot is empty for site in map)

- name: with no chain token he takes the sage and flips only that tile, for nothing
  covers: [INV-277, INV-312, INV-X11]
  players: 1
  given: |
    solo_table
    hephaestus.chain_token = 0
    present_knowledge.shows_vp = true
    share_knowledge.shows_vp = true
  run: |
    as hephaestus: travel_space.for_hephaestus
  expect: hephaestus.vp == 0 and not present_knowledge.shows_vp and share_knowledge.shows_vp and count(hephaestus.sages) == 1

- name: with no chain token he also flips a tile that shows its action
  covers: [INV-277, INV-312]
  players: 1
  given: |
    solo_table
    hephaestus.chain_token = 0
  run: |
    as hephaestus: travel_space.for_hephaestus
  expect: hephaestus.vp == 0 and present_knowledge.shows_vp and tiles_showing_vp == 1

- name: he gains influence without a majority, and scores the best space though it is taken
  covers: [INV-281, INV-282, INV-283, INV-284]
  players: 1
  given: |
    solo_table
    stand_token(top(hephaestus.influence_tokens), map[region_1])
    stand_token(first_token, map[region_2])
    populate(p1, map[region_2], 3)
    populate(hephaestus, map[region_2], 2)
  run: |
    as hephaestus: gain_influence_space.for_hephaestus
  expect: |
    hephaestus.vp == 6 and owned(hephaestus, map[region_2]) == 1 and count(hephaestus.reserve) == 28
    map[region_2].influence_spaces[2].owner == hephaestus and map[region_2].influence_spaces[2].face_down

- name: with no token left, he passes over Gain influence on his card
  covers: [INV-248, INV-R47]
  players: 1
  given: |
    solo_table
    next_card(action_card_6, 1)
    remove hephaestus.influence_tokens
    lay_idea(bread, map[region_1], p1)
  run: |
    as hephaestus: take_turn
  expect: bread.invented and gain_influence_space.pillars is empty

- name: he places five influence tokens, and no more
  covers: [INV-R47]
  players: 1
  given: |
    solo_table
    stand_token(top(hephaestus.set_aside), map[region_7])
  run: |
    as hephaestus:
      repeat 5 times:
        if possible: gain_influence_space.for_hephaestus
  expect: hephaestus.vp == 5 + 6 + 4 + 4 and map[region_5].influence_spaces is empty

- name: his unused chain tokens go back at the end of his turn
  covers: [INV-252]
  players: 1
  given: |
    solo_table
    next_card(action_card_1, 1)
  run: |
    as hephaestus: take_turn
  expect: card_in(map[region_1]) == irrigation and hephaestus.chain_token == 0

- name: with no possible action and every forum open, his pillar goes on the top action of his card
  covers: [INV-315, INV-R45]
  players: 1
  given: |
    solo_table
    next_card(action_card_4, 2)
    remove eureka_offer
    remove hephaestus.influence_tokens
  run: |
    as hephaestus: take_turn
  expect: hephaestus.vp == 2 and count(eureka_space.pillars) == 1

- name: on every card, he tries to chain after the four actions that allow it
  covers: [INV-271, INV-275, INV-280, INV-284]
  players: 1
  run: let chaining = [innovate_space, travel_space, call_specialists_space, gain_influence_space]
  expect: all(card.chain_icons == (card.plan where it in chaining) for card in every(action_card))

- name: with the param off, his own milestone is the last from which he calls a diplomat
  covers: [INV-R48]
  players: 1
  set: {hephaestus_looks_at_his_own_first: false}
  given: |
    solo_table
    post_diplomat(hephaestus, the_wheel)
    post_diplomat(hephaestus, pottery)
  run: |
    repeat 2 times:
      as hephaestus: call_diplomat_space.for_hephaestus
  expect: the_wheel.diplomats is empty and owned(hephaestus, pottery.diplomats) == 0 and count(herding.diplomats) == 1
