- name: the inventions that give something give what they say
  given: |
    known_table
    staff(0, 0, 0, 0)
    jump_to(geometry)
    influence = 0
  run: |
    for card in [barter, basket, flute, spear, bread, granary, glass, sundial, banking]: card.chain_action
    for card in [cathedral, banknote, photography, cinema, golden_rice]: card.chain_action
  play: [culture, technology]
  expect: |
    vp == 2 + 3 + 5 + 6 + 8 and influence == 1 + 2 + 3 + 3
    count(academy) == 3 and at_home == [0, 1, 1] and wild_aspirations == 1

- name: the inventions of eras 1 and 2 chain the actions that they name
  given: |
    known_table
    dry_run = true
  run: |
    for source in [fishing, cave_painting, burial, needle]: source.chain_action
    for source in [sickle, storytelling, loom, plough]: source.chain_action
    for source in [painted_vase, cart, horse_riding]: source.chain_action
  expect: |
    actions_seen == [travel_space, send_diplomat_space, call_diplomat_space, present_space,
      travel_space, send_diplomat_space, present_space, call_specialists_space,
      share_space, invent_space, gain_influence_space]

- name: the inventions of eras 3 and 4 chain the actions that they name
  given: |
    known_table
    dry_run = true
  run: |
    for source in [irrigation, chariot, caravan, epic_poetry]: source.chain_action
    for source in [code_of_law, sword, market, library]: source.chain_action
    for source in [mechanical_clock, aqueduct, printing_press, caravel]: source.chain_action
  expect: |
    actions_seen == [travel_space, gain_influence_space, share_space, send_diplomat_space,
      eureka_space, invent_space, call_specialists_space, call_diplomat_space,
      innovate_space, share_space, present_space, travel_space]

- name: the inventions of eras 5 and 6 chain the actions that they name
  given: |
    known_table
    dry_run = true
  run: |
    for source in [calculus, newspaper, stock_exchange, steamboat]: source.chain_action
    for source in [railway, telegraph, microscope, radio]: source.chain_action
    for source in [satellite, internet, online_trade]: source.chain_action
  expect: |
    actions_seen == [eureka_space, send_diplomat_space, gain_influence_space, travel_space,
      share_space, invent_space, innovate_space, call_diplomat_space,
      gain_influence_space, share_space, call_specialists_space]

- name: influence tokens and knowledge tiles chain the actions that they are named for
  given: |
    known_table
    dry_run = true
  run: |
    for source in [travel_token, innovate_token, invent_token, share_token]: source.chain_action
    for source in [present_knowledge, invent_knowledge, innovate_knowledge, share_knowledge]: source.chain_action
    for source in [gain_influence_knowledge, send_diplomat_knowledge, call_specialists_knowledge]: source.chain_action
  expect: |
    actions_seen == [travel_space, innovate_space, invent_space, share_space,
      present_space, invent_space, innovate_space, share_space,
      gain_influence_space, send_diplomat_space, call_specialists_space]

- name: the milestones that give something give what they say
  given: |
    known_table
    staff(0, 0, 0, 0)
  run: |
    for stone in [control_of_fire, stone_tools, language, writing, bronze]: stone.benefit
    for stone in [compass, electricity, optics, solar_cells]: stone.benefit
  expect: at_home == [1, 1, 3] and count(academy) == 2 and vp == 10 and influence == 4 and wild_aspirations == 1

- name: the other milestones give bonus actions, which may be declined
  covers: [INV-R15]
  given: |
    known_table
    dry_run = true
  run: |
    for stone in [the_wheel, coinage, geometry, paper, steam_power, transistor, genetics]: stone.benefit
  play: ["no", "yes", "yes", "yes", "yes", "yes", "yes"]
  expect: actions_seen == [call_specialists_space, invent_space, present_space, innovate_space, share_space, gain_influence_space]

- name: the era spaces give what they say
  given: |
    known_table
    staff(0, 0, 0, 0)
    jump_to(geometry)
  run: |
    for space in era_track: space.benefit
  play: [culture]
  expect: count(academy) == 3 and at_home == [0, 1, 0] and influence == 1 + 1 + 2 + 3 and vp == 4 + 6 + 4

- name: the goals for ideas count inventions
  given: |
    known_table
    own_inventions([barter, flute, burial, spear, cart, calculus, cathedral, radio])
  run: tell "1 economy, 4 culture and 3 technology inventions, of 5 eras."
  expect: |
    (goal.points for goal in [merchant, patron, engineer, polymath, historian, futurist, collector]) == [3, 12, 9, 5, 10, 12, 8]

- name: the goals for society count built tiles and citizens
  given: |
    known_table
    on_grid(economy, [1])
    on_grid(culture, [1, 2, 3])
    on_grid(technology, [1, 2, 3, 4])
    on_track(economy, [2])
    move top(map[region_1].wealth_pile) to progress_grid[1, 3]
  run: tell "Two rows are built, and the first column."
  expect: |
    (goal.points for goal in [treasurer, curator, mechanic, magnate, planner, teacher, guildmaster]) == [3, 9, 12, 3, 4, 4, 3]

- name: the goals for the world count citizens, tokens and diplomats
  given: |
    known_table
    populate(p1, map[region_1], 3)
    populate(p1, map[region_2], 2)
    populate(p2, map[region_2], 2)
    stand_token(first_token, map[region_3])
    post_diplomat(p1, shelter)
    jump_to(optics)
  run: tell "I lead in one of my two regions."
  expect: |
    (goal.points for goal in [explorer, governor, settler, orator, ambassador, visionary, celebrity]) == [4, 3, 5, 2, 6, 9, 1]

- name: the wealth tiles score what they say
  covers: [INV-103]
  given: |
    known_table
    own_inventions([barter, flute, burial, spear, cart, sickle])
    for site in map: move top(site.wealth_pile) to first(progress_grid where it is empty)
    stand_token(first_token, map[region_3])
    post_diplomat(p1, shelter)
    jump_to(optics)
  run: tell "All seven letters are built."
  expect: |
    (tile.points for tile in progress_grid.pieces) == [2, 4, 6, 7, 2, 4, 10] and score.wealth == 35
