- name: Chronos goes from region 7 to 1, and presents the rightmost idea for no benefit
  covers: [INV-229, INV-X09, INV-232, INV-233, INV-234]
  players: 1
  given: |
    solo_table
    lay_invention(bread, map[region_2], chronos, chronos)
  run: |
    as chronos: take_turn
  expect: |
    chronos.pawn == map[region_1] and card_in(map[region_1]) == irrigation and owned(chronos, map[region_1].presenters) == 1 and hephaestus.vp == 0
    (card for card in idea_offer) == [glass, chariot, caravan]

- name: Chronos takes one action, in no forum, with the citizens that the tile asks for
  covers: [INV-182, INV-230, INV-233, INV-195]
  players: 1
  given: |
    solo_table
    chronos.pawn = map[region_6]
  run: |
    as chronos: take_turn
  expect: |
    owned(chronos, map[region_7].presenters) == 2 and not irrigation.invented and count(chronos.reserve) == 27
    all(space.pillars is empty for space in action_spaces)

- name: Chronos invents with anyone's private milestone, and exhausts nobody
  covers: [INV-231, INV-236, INV-238, INV-239, INV-R42]
  players: 1
  given: |
    solo_table
    jump_to(geometry)
    lay_idea(cathedral, map[region_1], p1)
  run: |
    as chronos: take_turn
  expect: |
    cathedral.invented and owned(chronos, map[region_1].inventors) == 1 and count(chronos.reserve) == 28
    bot_progress(chronos, culture) == [1] and chronos.hopes == [0, 0, 0]

- name: Chronos passes over an idea whose milestone is still on offer
  covers: [INV-236, INV-237]
  players: 1
  given: |
    solo_table
    lay_idea(sword, map[region_1], chronos)
  run: |
    as chronos: take_turn
  expect: not sword.invented and chronos.pawn == map[region_2] and card_in(map[region_2]) == irrigation

- name: Chronos shares with the usual rewards, and takes the wealth tile
  covers: [INV-235, INV-241, INV-242]
  players: 1
  given: |
    solo_table
    lay_invention(sword, map[region_1], chronos, p1)
    move top(hephaestus.reserve) to map[region_1].innovators
  run: |
    as chronos: take_turn
  expect: |
    sword in inventions and hephaestus.vp == 3 and owned(hephaestus, map[region_1]) == 2 and owned(chronos, map[region_1]) == 1
    count(chronos.bot_tiles) == 1 and top(chronos.bot_tiles) is wealth_a

- name: Chronos shares sooner than innovate, for a progress tile if he owns the letter
  covers: [INV-230, INV-242, INV-185, INV-R44]
  players: 1
  given: |
    solo_table
    lay_invention(sickle, map[region_3], chronos, p1)
    chronos.pawn = map[region_2]
    move top(map[region_3].wealth_pile) to chronos.bot_tiles
  run: |
    as chronos: take_turn
  expect: bot_progress(chronos, technology) == [3] and count(map[region_3].wealth_pile) == 1

- name: Chronos cannot share Hephaestus's invention, so he innovates it without its chain
  covers: [INV-240, INV-244, INV-313, INV-X12, INV-183]
  players: 1
  given: |
    solo_table
    lay_invention(glass, map[region_1], hephaestus, hephaestus)
  run: |
    as chronos: take_turn
  expect: |
    card_in(map[region_1]) == glass and owned(chronos, map[region_1].innovators) == 1 and hephaestus.vp == 0
    count(chronos.reserve) == 28 and chronos.at_home == [0, 0, 0]

- name: Chronos moves on from an invention that he can neither share nor innovate
  covers: [INV-243]
  players: 1
  given: |
    solo_table
    lay_invention(bread, map[region_1], p1, p1)
    move top(hephaestus.reserve) to map[region_1].innovators
  run: |
    as chronos: take_turn
  expect: chronos.pawn == map[region_2] and card_in(map[region_2]) == irrigation and card_in(map[region_1]) == bread

- name: with no citizen and nothing to share, Chronos only takes his first step
  covers: [INV-R25, INV-R43]
  players: 1
  given: |
    solo_table
    move chronos.reserve to map[region_4]
  run: |
    as chronos: take_turn
  expect: chronos.pawn == map[region_1] and all(site.card_slot is empty for site in map)

- name: the bots never use the actions of their influence tokens
  covers: [INV-197, INV-202]
  players: 1
  given: |
    solo_table
    next_card(action_card_6, 1)
    stand_token(top(chronos.set_aside), map[region_3])
    lay_invention(bread, map[region_4], p1, p1)
    populate(hephaestus, map[region_1], 3)
  run: |
    as hephaestus: take_turn
    as chronos: take_turn
  expect: |
    owned(hephaestus, map[region_1]) == 2 and hephaestus.vp == 5 and map[region_4].innovators is empty and hephaestus.bot_tiles is empty
    top(map[region_1].influence_spaces).face_down and hephaestus.influence == chronos.influence

- name: a bot's last citizen is enough to invent, or to innovate
  covers: [INV-238, INV-271, INV-R25]
  players: 1
  given: |
    solo_table
    lay_idea(bread, map[region_1], p1)
    for bot in automata: move first(bot.reserve, 28) to map[region_4]
  run: |
    as chronos: take_turn
    as hephaestus: innovate_space.for_hephaestus
  expect: owned(chronos, map[region_1].inventors) == 1 and owned(hephaestus, map[region_1].innovators) == 1
