- name: the player, two bots and a non-player are set up with the piles of a 2-player game
  covers: [INV-179, INV-180, INV-186, INV-188, INV-R36]
  players: 1
  run: tell "Set up."
  expect: |
    count(automata) == 2 and count(neutral_milestones) == 1
    wealth_piles_by_letter == [2, 2, 2, 2, 2, 2, 2] and all(count(progress_supply[field]) == 14 for field in discipline)
    all(owned(bot, top(bot.private_milestone).diplomats) == 1 and count(bot.reserve) == 29 for bot in automata)

- name: Chronos goes first, with his tokens but no cards or board
  covers: [INV-181, INV-183, INV-187, INV-192, INV-R37]
  players: 1
  run: tell "Set up."
  expect: |
    turn_order == [chronos, p1, hephaestus]
    count(chronos.influence_tokens) == 4 and count(chronos.set_aside) == 1
    chronos.hand is empty and chronos.inventions is empty and chronos.private_goals is empty
    chronos.academy is empty and chronos.at_home == [0, 0, 0]

- name: Hephaestus starts with 3 pillars, 1 chain token, his deck and no idea
  covers: [INV-184, INV-189, INV-190, INV-310, INV-204]
  players: 1
  run: tell "Set up."
  expect: |
    count(hephaestus.pillar_supply) == 3 and hephaestus.chain_allowance == 1 and hephaestus.vp == 0
    hephaestus.hand is empty and count(idea_deck) == 26
    all(bot.era_marker.era == 2 for bot in automata)
    count(action_deck) == 9 and first(action_deck, 3) != [action_card_1, action_card_2, action_card_3]

- name: Chronos swaps his milestone's idea for the first of its type, and gains nothing
  covers: [INV-193, INV-194, INV-195, INV-196]
  players: 1
  given: |
    solo_table
    era = 1
    move bread to map[region_1].card_slot
    move storytelling to map[region_5].card_slot
    move glass to map[region_6].card_slot
  run: |
    as chronos: stone_age_pick
  expect: |
    card_in(map[region_5]) == painted_vase and storytelling in box and card_in(map[region_1]) == bread and card_in(map[region_6]) == glass
    chronos.pawn == map[region_5] and owned(chronos, map[region_5]) == 1 and owned(chronos, map[region_5].presenters) == 2
    first(map[region_5].influence_spaces).owner == chronos and first(map[region_5].influence_spaces).face_down
    hephaestus.vp == 0 and chronos.wild_aspirations == 0 and count(chronos.influence_tokens) == 4

- name: with no idea of his type, Chronos takes the lowest region that has one
  covers: [INV-R38]
  players: 1
  given: |
    solo_table
    era = 1
    move bread to map[region_3].card_slot
    move sickle to map[region_5].card_slot
  run: |
    as chronos: stone_age_pick
  expect: card_in(map[region_3]) == painted_vase and bread in box

- name: Hephaestus takes the next idea after Chronos's that is not the player's
  covers: [INV-199, INV-200, INV-201, INV-R38]
  players: 1
  start: stone_age
  given: |
    solo_table
    era = 1
    move storytelling to map[region_5].card_slot
    move loom to map[region_7].card_slot
    move bread to map[region_1].card_slot
    move sickle to map[region_2].card_slot
  play: [region_7, 1]
  expect: |
    card_in(map[region_1]) == horse_riding and bread in box and hephaestus.pawn == map[region_1]
    owned(hephaestus, map[region_1]) == 1 and owned(hephaestus, map[region_1].presenters) == 1 and hephaestus.vp == 0
    first(map[region_1].influence_spaces).owner == hephaestus and first(map[region_1].influence_spaces).face_down

- name: Chronos, the player and Hephaestus pick in that order, and three ideas remain
  covers: [INV-191, INV-198, INV-205, INV-X07]
  players: 1
  start: stone_age
  given: |
    solo_table
    era = 1
    move storytelling to map[region_1].card_slot
    move bread to map[region_2].card_slot
    move sickle to map[region_3].card_slot
    move loom to map[region_4].card_slot
    move granary to map[region_5].card_slot
  play: [{offered: [region_2, region_3, region_4, region_5], pick: region_2}, 0]
  expect: |
    (card_in(site) for site in first(map, 5)) == [painted_vase, bread, horse_riding, none, none]
    influence == 2 and first_token in map[region_2].influence_spaces

- name: Hephaestus has two era 1 inventions once the picks are made
  covers: [INV-203, INV-R41]
  players: 1
  start: stone_age
  play: [{pick_first_until: false}]
  expect: |
    (card.era for card in hephaestus.inventions) == [1, 1]

- name: both bots take all 13 turns, and their influence never moves
  covers: [INV-192, INV-207, INV-R37]
  players: 1
  given: let starting = (bot.influence for bot in automata)
  play: [{pick_first_until: false}]
  expect: |
    first(turns_seen, 3) == [chronos, p1, hephaestus] and count(turns_seen) == 39
    (bot.influence for bot in automata) == starting and chronos.vp == 0
  over: true

- name: the bots have no influence and no economy token, and Chronos has no pillar for a forum
  covers: [INV-181, INV-182, INV-184, INV-207]
  players: 1
  run: tell "Set up."
  expect: |
    all(bot.influence == 0 and bot.economy_token == 0 for bot in automata)
    chronos.pillar_supply is empty
