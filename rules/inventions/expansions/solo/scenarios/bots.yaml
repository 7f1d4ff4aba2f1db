- name: Hephaestus scores 2 VP when I join any pillar of his, and I gain influence when he joins any of mine
  covers: [INV-208, INV-210, INV-R39]
  players: 1
  given: |
    solo_table
    move first(hephaestus.pillar_supply where it is season_pillar) to share_space.pillars
  run: |
    play_pillar(share_space)
    play_pillar(eureka_space)
    as hephaestus: play_pillar(eureka_space)
  expect: hephaestus.vp == 2 and influence == 2

- name: by a param, Hephaestus scores 2 VP when I join his epoch pillar, but not a season pillar
  covers: [INV-207, INV-R39]
  players: 1
  set: {any_pillar_counts: false}
  given: |
    solo_table
    let starting = hephaestus.influence
    move first(hephaestus.pillar_supply where it is epoch_pillar) to eureka_space.pillars
    move top(hephaestus.pillar_supply) to share_space.pillars
  run: |
    play_pillar(eureka_space)
    play_pillar(share_space)
  expect: hephaestus.vp == 2 and hephaestus.influence == starting

- name: my diplomat earns the bots 2 VP only on Hephaestus's later milestone
  covers: [INV-209, INV-R40]
  players: 1
  given: |
    solo_table
    as hephaestus: jump_to(bronze)
    as chronos: jump_to(writing)
  run: |
    send_diplomat
    send_diplomat
  play: [bronze, academy, {expect: hephaestus.vp == 2, pick: writing}, academy]
  expect: hephaestus.vp == 2

- name: Hephaestus's milestone earns him nothing from a player of the same era
  covers: [INV-209]
  players: 1
  given: |
    solo_table
    staff(0, 0, 0, 1)
  run: send_diplomat
  play: [herding]
  expect: hephaestus.vp == 0

- name: I gain 1 influence when Hephaestus's epoch pillar joins mine, and he gains nothing
  covers: [INV-210, INV-247, INV-R39]
  players: 1
  given: |
    solo_table
    next_card(action_card_3, 3)
    move epoch_pillar to present_space.pillars
    turn_order = [hephaestus]
  run: round
  expect: influence == 2 and hephaestus.vp == 0 and count(present_space.pillars where it is epoch_pillar) == 2

- name: Hephaestus's diplomat reaches my later milestone after common knowledge, and gives me influence
  covers: [INV-211, INV-266, INV-R48]
  players: 1
  given: |
    solo_table
    jump_to(bronze)
    for stone in [the_wheel] + common_knowledge: post_diplomat(hephaestus, stone)
  run: |
    as hephaestus: send_diplomat_space.for_hephaestus
  expect: influence == 2 and hephaestus.vp == 3 and owned(hephaestus, bronze.diplomats) == 1

- name: Chronos's points go to Hephaestus, and his citizens suit any idea
  covers: [INV-206, INV-212, INV-241, INV-R41]
  players: 1
  given: |
    solo_table
    lay_idea(sickle, map[region_1], chronos)
  run: |
    as chronos: take_turn
    chronos.pawn = map[region_7]
    as chronos: take_turn
  expect: hephaestus.vp == 2 and chronos.vp == 0 and sickle in chronos.inventions and owned(chronos, map[region_1]) == 2

- name: a bot's progress tile passes over numbers that are gone or owned, from 7 to 1
  covers: [INV-214, INV-215, INV-185, INV-X10]
  players: 1
  given: |
    solo_table
    lay_idea(sickle, map[region_6], p1)
    chronos.pawn = map[region_5]
    move supplied(technology, 6) to chronos.bot_tiles
    remove progress_supply[technology] where it.number == 7
    move supplied(technology, 1) to hephaestus.bot_tiles
  run: |
    as chronos: take_turn
  expect: bot_progress(chronos, technology) == [6, 1]

- name: Hephaestus calls one citizen from the next region with any, for a tile of the offer's type
  covers: [INV-216, INV-278, INV-279, INV-280, INV-311]
  players: 1
  given: |
    solo_table
    move glass to bottom of idea_offer
    populate(p1, map[region_1], 1)
    populate(hephaestus, map[region_5], 2)
    populate(hephaestus, map[region_7], 1)
  run: |
    as hephaestus: call_specialists_space.for_hephaestus
  expect: |
    hephaestus.pawn == map[region_5] and owned(hephaestus, map[region_5]) == 1 and count(hephaestus.reserve) == 27
    bot_progress(hephaestus, culture) == [5] and count(hephaestus.bot_tiles) == 1

- name: at the end of era 1 Chronos moves on, places a token and scores the region's best space
  covers: [INV-218, INV-219, INV-220, INV-221, INV-318]
  players: 1
  given: |
    solo_table
    era = 1
    chronos.pawn = map[region_4]
    stand_token(top(chronos.set_aside), map[region_5])
    stand_token(first_token, map[region_6])
    stand_token(travel_token, map[region_6])
  run: advance_round_marker
  expect: |
    chronos.pawn == map[region_6] and map[region_6].influence_spaces[3].owner == chronos and hephaestus.vp == 5
    top(chronos.private_milestone) == pottery and hephaestus.chain_allowance == 1

- name: at the end of era 2 Chronos takes the rightmost milestone, before the non-player does
  covers: [INV-217, INV-223, INV-224, INV-225, INV-R36]
  players: 1
  given: |
    solo_table
    round_of_era = 3
    era_marker = era_3_c
  run: advance_round_marker
  play: [{asked: p1, pick: 1}]
  expect: |
    top(chronos.private_milestone) == coinage and owned(chronos, coinage.diplomats) == 1 and bronze in neutral_milestones
    (stone for stone in common_knowledge) == [shelter, clothing, pottery, the_wheel, writing]
    chronos.era_marker == era_3_b and hephaestus.vp == 5

- name: Hephaestus gains a chain token at the end of eras 2 and 4
  covers: [INV-222, INV-X08]
  players: 1
  given: |
    solo_table
    let allowed = [0]
  run: |
    for n in 2..5:
      era = n
      bots_end_the_era
      allowed = allowed + [hephaestus.chain_allowance]
  expect: allowed == [0, 1, 2, 2, 3]

- name: at the end of era 5 Chronos neither places a token nor advances
  covers: [INV-219, INV-223, INV-R49]
  players: 1
  given: |
    solo_table
    era = 5
    round_of_era = 3
  run: advance_round_marker
  expect: chronos.pawn == map[region_7] and hephaestus.vp == 0 and top(chronos.private_milestone) == pottery

- name: Chronos lands on a turn-order space and goes first at once
  covers: [INV-226, INV-316, INV-225]
  players: 1
  given: |
    solo_table
    round_of_era = 3
    turn_order = [p1, hephaestus, chronos]
  run: advance_round_marker
  expect: chronos.era_marker == era_3_c and turn_order == [chronos, p1, hephaestus]

- name: Hephaestus goes first from the rightmost turn-order space, and stays first
  covers: [INV-226, INV-316, INV-R32]
  players: 1
  given: |
    solo_table
    era_marker = era_3_c
    hephaestus.era_marker = era_4_a
  run: |
    check_turn_order
    check_turn_order
  expect: turn_order == [hephaestus, chronos, p1]

- name: played cards go under the deck, and each of Hephaestus's sages scores 2 VP
  covers: [INV-227, INV-228, INV-R47]
  players: 1
  given: |
    solo_table
    era = 5
    round_of_era = 3
    let spent = last(action_deck, 3)
    let rest = first(action_deck, 6)
    move spent to played_cards
    move top(map[region_1].sage_space) to hephaestus.sages
    move top(map[region_4].sage_space) to hephaestus.sages
  run: advance_round_marker
  expect: |
    last(action_deck, 6) == rest and all(card in spent for card in first(action_deck, 3)) and played_cards is empty
    hephaestus.vp == 4 and all(count(site.sage_space) == 1 for site in map) and hephaestus.academy is empty

- name: Chronos places a token at the end of eras 1 to 4, and takes a milestone at the end of eras 2 to 4
  covers: [INV-219, INV-223, INV-224]
  players: 1
  given: |
    solo_table
    move top(influence_tokens) to chronos.influence_tokens  # a spare, so that he could place a fifth
    let tokens_left = [count(chronos.influence_tokens)]
    let milestones = [chronos.own_era]
  run: |
    for ended in 1..5:
      remove eureka_offer
      move first(every(milestone) where it.era == chronos.own_era + 1) to eureka_offer
      era = ended + 1
      bots_end_the_era
      tokens_left += [count(chronos.influence_tokens)]
      milestones += [chronos.own_era]
  expect: tokens_left == [5, 4, 3, 2, 1, 1] and milestones == [2, 2, 3, 4, 5, 5]

- name: the cards that Hephaestus has played are shuffled before they go under his deck
  covers: [INV-227]
  players: 1
  given: |
    solo_table
    let played = card for card in action_deck
    move played to played_cards
  run: |
    as hephaestus: hephaestus_ends_the_era
  expect: (card for card in action_deck) not in [played, reversed(played)]

- name: a bot that presents owes itself no card
  covers: [INV-183, INV-234, INV-257]
  players: 1
  given: solo_table
  run: |
    as hephaestus: present_space.for_hephaestus
  expect: hephaestus.ideas_to_replace == 0 and count(ideas_on_offer) == 4

- name: regions are counted onwards by number, and a region comes last after itself
  covers: [INV-R43]
  players: 1
  given: solo_table
  run: tell "From region 5."
  expect: (site.number for site in regions_ahead(map[region_5])) == [6, 7, 1, 2, 3, 4, 5]
