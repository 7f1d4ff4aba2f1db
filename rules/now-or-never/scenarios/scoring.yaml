- name: the final production wipes coins, goods, quests and orders, and keeps the rest
  covers: [NON-165, NON-166, NON-147, NON-R56, NON-164]
  setup: [zeik]
  given: |
    clean
    season_number = 6
    gain 3 shell, 2 crystal, 2 book, 3 experience
    mana = 1
    move old_debt to hand
    move order_1 to orders
    move first(building_grid.pieces where it is shell_beach) to town[1, 4]
    move first(villager_pile where it is shell_villager) to housing[row_4]
  start: final_production
  expect: |
    wealth == (2 coin, 2 book, 3 experience) and mana == 1
    hand is empty and orders is empty and score.orders == 0 and score.quests == 0

- name: the last goods and search income score a point a coin, but the Garden House gives none
  covers: [NON-167, NON-169, NON-195, NON-132, NON-R20]
  setup: [zeik]
  given: |
    clean
    season_number = 6
    move first(building_grid.pieces where it is garden_house) to town[1, 4]
    move first(building_grid.pieces where it is smithy) to town[2, 4]
    move first(building_grid.pieces where it is infirmary) to town[3, 4]
    move first(every(search_token) where it is old_professor) to search_tokens
    heart = 1
  start: final_production
  expect: score.coins == 3 and heart == 4

- name: the final sale is the best one, not the greedy one
  covers: [NON-168, NON-R57]
  setup: [zeik]
  given: |
    clean
    season_number = 6
    move first(villager_pile where it is shell_villager) to housing[row_4]
    move first(villager_pile where it is tool_villager) to housing[row_4]
    repeat 2 times: move first(villager_pile where it is demon_villager) to housing[row_4]
    repeat 3 times: move first(villager_pile where it is crystal_villager) to housing[row_3]
  start: final_production
  expect: coin == 9 + 11 + 2

- name: full rows score 0, 6, 7 and 8 from the top
  covers: [NON-170, NON-R13]
  setup: [zeik]
  given: |
    clean
    fill_town_row(1)
    let top_only = score.full_rows
    fill_town_row(2)
    let two_rows = score.full_rows
    fill_town_row(3)
    let three_rows = score.full_rows
    fill_town_row(4)
    let four_rows = score.full_rows
    remove town[4, 4].top
  expect: |
    [top_only, two_rows, three_rows, four_rows] == [0, 6, 13, 21] and score.full_rows == 13

- name: sets of villagers score 5, 5, 6 and 7, once a row
  covers: [NON-171, NON-R13, NON-R14]
  setup: [zeik]
  given: |
    clean
    house_one_of_each(row_1)
    let one_row = score.villager_sets
    house_one_of_each(row_2)
    let two_rows = score.villager_sets
    house_one_of_each(row_3)
    let three_rows = score.villager_sets
    house_one_of_each(row_4)
    house_one_of_each(row_4)
  expect: |
    [one_row, two_rows, three_rows, score.villager_sets] == [5, 10, 16, 23]

- name: a building does not complete a set
  covers: [NON-171, NON-R14]
  setup: [zeik]
  given: |
    clean
    season_number = 6
    house_one_of_each(row_4)
    remove top(housing[row_4])
    move first(building_grid.pieces where it is crystal_mine) to town[1, 4]
    move first(villager_pile where it is crystal_villager) to housing[row_3]
  start: final_production
  expect: score.villager_sets == 0

- name: played quests score with their end-of-game text, and each fulfilled order scores two
  covers: [NON-173, NON-174, NON-191, NON-X20]
  setup: [zeik]
  given: |
    clean
    season_number = 6
    move [town_charter, old_debt] to played_quests
    move first(building_grid.pieces where it is school) to town[1, 2]
    move first(building_grid.pieces where it is inn) to town[1, 3]
    move [order_1, order_9] to fulfilled_orders
  start: final_production
  expect: score.quests == 4 + 1 + 6 and score.orders == 4

- name: the Demon Lab scores three for each bottled demon made, which is still sold
  covers: [NON-192, NON-172, NON-R57]
  setup: [zeik]
  given: |
    clean
    season_number = 6
    move first(building_grid.pieces where it is demon_lab) to town[1, 4]
    move first(building_grid.pieces where it is bottlery) to town[2, 4]
    move first(villager_pile where it is demon_villager) to housing[row_4]
    move first(villager_pile where it is demon_villager) to unhoused
    bottled_demon = 5
  start: final_production
  play: [done]
  expect: score.buildings == 6 and coin == 4

- name: the Crystal Lab scores three for each crystal made
  covers: [NON-194]
  setup: [zeik]
  given: |
    clean
    season_number = 6
    move first(building_grid.pieces where it is crystal_lab) to town[1, 4]
    move first(building_grid.pieces where it is crystal_mine) to town[2, 4]
    move first(villager_pile where it is crystal_villager) to housing[row_4]
    move first(villager_pile where it is tool_villager) to housing[row_4]
  start: final_production
  expect: score.buildings == 6

- name: the Workshop scores two for each tool made
  covers: [NON-204]
  setup: [zeik]
  given: |
    clean
    season_number = 6
    move first(building_grid.pieces where it is workshop) to town[1, 4]
    move first(building_grid.pieces where it is smithy) to town[2, 4]
    repeat 2 times: move first(villager_pile where it is tool_villager) to housing[row_4]
  start: final_production
  expect: score.buildings == 6

- name: the Library scores three for each book icon orthogonally beside it
  covers: [NON-198, NON-R29, NON-R35]
  setup: [zeik]
  given: |
    clean
    season_number = 6
    move first(building_grid.pieces where it is library) to town[2, 4]
    move first(building_grid.pieces where it is school) to town[1, 4]
    move first(building_grid.pieces where it is gem_study) to town[2, 3]
    move first(building_grid.pieces where it is inn) to town[3, 4]
    move first(building_grid.pieces where it is demon_archive) to town[1, 3]
  start: final_production
  expect: score.buildings == 6

- name: the Market Hall scores four for each neighbour that makes a good
  covers: [NON-199, NON-R35]
  setup: [zeik]
  given: |
    clean
    season_number = 6
    move first(building_grid.pieces where it is market_hall) to town[2, 3]
    move first(building_grid.pieces where it is smithy) to town[2, 4]
    move first(building_grid.pieces where it is bottlery) to town[1, 3]
    move first(building_grid.pieces where it is infirmary) to town[3, 3]
    move first(building_grid.pieces where it is garden_house) to town[2, 2]
    move first(building_grid.pieces where it is crystal_mine) to town[1, 4]
  start: final_production
  expect: score.buildings == 8

- name: the Town Hall scores two for each bed beside it, and the Inn has two
  covers: [NON-203, NON-X18, NON-R34]
  setup: [zeik]
  given: |
    clean
    season_number = 6
    move first(building_grid.pieces where it is town_hall) to town[2, 4]
    move first(building_grid.pieces where it is inn) to town[1, 4]
    move first(building_grid.pieces where it is pearl_house) to town[2, 3]
    move first(building_grid.pieces where it is school) to town[3, 4]
    move first(building_grid.pieces where it is infirmary) to town[1, 3]
  start: final_production
  expect: score.buildings == 6

- name: the most points win, and an order can still be fulfilled before the final production
  covers: [NON-175, NON-R03, NON-174]
  setup: [zeik]
  given: |
    clean
    season_number = 5
    move order_1 to orders
    shell = 2
    p2.experience = 1
    p2.book = 5
  play: [pass_turn, pass_turn, {asked: p1, pick: fulfil_order}, done]
  expect: score - p2.score == 2
  over: true
  winners: [p1]

- name: a tie goes to the most experience and books together
  covers: [NON-176, NON-R58]
  setup: [zeik]
  given: |
    clean
    season_number = 5
    book = 3
    p2.book = 3
    p2.experience = 1
    p2.heart = 1
  play: [pass_turn, pass_turn]
  over: true
  winners: [p2]

- name: books count in the first tie-break
  covers: [NON-176, NON-R58]
  setup: [zeik]
  given: |
    clean
    season_number = 5
    experience = 1
    p2.book = 2
    p2.heart = 1
  play: [pass_turn, pass_turn]
  over: true
  winners: [p2]

- name: a further tie goes to the most hearts
  covers: [NON-177]
  setup: [zeik]
  given: |
    clean
    season_number = 5
    heart = 4
    p2.heart = 5
  play: [pass_turn, pass_turn]
  over: true
  winners: [p2]

- name: a tie after hearts is shared
  covers: [NON-R58]
  setup: [zeik]
  given: |
    clean
    season_number = 5
  play: [pass_turn, pass_turn]
  over: true
  winners: [p1, p2]

- name: the Market Hall scores for a lone neighbour that makes a good, and the Library for a lone book icon
  covers: [NON-198, NON-199, NON-R35]
  setup: [zeik]
  given: |
    clean
    move first(building_grid.pieces where it is market_hall) to town[1, 4]
    move first(building_grid.pieces where it is gem_study) to town[2, 4]
    move first(building_grid.pieces where it is library) to town[3, 4]
  expect: score.buildings == 4 + 3
