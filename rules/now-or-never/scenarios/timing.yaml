- name: the Life Candle is lit between a won quest fight and the visit
  covers: [NON-242, NON-R01]
  setup: [zeik]
  chance: [1, 1]
  given: |
    hero_at(map[8, 1])
    move echo_hunt to hand
    move life_candle to played_quests
    move first(spare_equipment where it is great_axe) to red_slots[1]
  run: take_hero_action(1)
  play:
    - "9,1"
    - "no"
    - echo_hunt
    - {refused: [life_candle], pick: again}
    - {expect: heart == 4, refused: [visit], pick: life_candle}
    - visit
  expect: heart == 2 and mana == 2 and count(unhoused) == 2

- name: the Life Candle is lit part-way through a long walk
  covers: [NON-242, NON-R01]
  setup: [zeik]
  given: |
    hero_at(map[8, 3])
    move life_candle to played_quests
    heart = 2
  run: take_hero_action(1)
  play: ["7,3", "6,3", {expect: heart == 1, pick: life_candle}, "5,3", "5,4", "no", finish]
  expect: heart == 5 and space == map[5, 4]

- name: Research after the move gives the book that a quest there costs
  covers: [NON-122, NON-232, NON-R09]
  setup: [marklun]
  given: |
    hero_at(map[3, 2])
    move research to blue_slots
    move town_charter to hand
  play: [move_hero, 1, "4,2", "no", {refused: [town_charter], pick: research}, town_charter]
  expect: town_charter in played_quests and mana == 2 and book == 0

- name: goods are sold after the builder is paid, and again for a plot's surcharge
  covers: [NON-137, NON-R05]
  setup: [zeik]
  given: |
    clean
    staff([young_builder])
    lay_out_grid
    move first(building_grid.pieces where it is inn) to town[3, 3]
    coin = 2
    tool = 2
  play:
    - pay_specialist
    - young_builder
    - {expect: coin == 1, refused: [snail_building], pick: sell}
    - snail_building
    - {refused: ["3,2"], pick: sell}
    - "3,2"
  expect: tool == 0 and town[3, 2].top is snail_building

- name: a player who is asked something in another's turn has the any-time actions, but no ability of their own turn
  covers: [NON-137, NON-R08, NON-R09, NON-122]
  setup: [halia, zeik]
  given: |
    clean
    asks_the_next_player = true
    move [life_candle, magic_chest, demon_trap, metal_hound, tinker_kit] to p2.played_quests
    move [research, megasiphon, self_repair] to p2.blue_slots
    p2.heart = 1
    p2.mana = 3
    as p2: gain 1 tool, 1 bottled_demon, 2 experience
  play:
    - {asked: p2, offered: [done, sell, buy_ability, life_candle, magic_chest, demon_trap], pick: magic_chest}
    - {asked: p2, expect: current_player == p1}
  expect: p2.coin == 14

- name: a player who has passed houses a villager in production, and may sell and use the Chest there
  covers: [NON-137, NON-R02, NON-R08, NON-R09]
  setup: [zeik]
  given: |
    clean
    move first(building_grid.pieces where it is school) to town[1, 4]
    move first(villager_pile where it is crystal_villager) to unhoused
    move [magic_chest, metal_hound] to played_quests
    shell = 1
  play:
    - pass_turn
    - pass_turn
    - {asked: p1, offered: [done, sell, house, magic_chest], expect: during(production), pick: house}
    - done
  expect: season_number == 2 and crystal == 1

- name: nobody is stopped only to be offered an any-time action
  covers: [NON-R01, NON-R04]
  setup: [halia]
  chance: [3]
  given: |
    clean
    move first(building_grid.pieces where it is school) to town[1, 4]
    move first(villager_pile where it is crystal_villager) to unhoused
    move [gravity_sphere, rock_shield] to blue_slots
    mana = 0
  run: |
    combat(2, 1)
    house
    shell = 3
    gain_villagers(1)
    produce
  expect: heart == 9 and count(unhoused) == 1 and crystal == 1

- name: a villager can be housed in the final production, but no order, Chest or Trap is left to use
  covers: [NON-147, NON-243, NON-246, NON-R03]
  setup: [zeik]
  given: |
    clean
    season_number = 6
    move first(building_grid.pieces where it is school) to town[1, 4]
    move first(villager_pile where it is crystal_villager) to unhoused
    move [magic_chest, demon_trap] to played_quests
    move order_1 to orders
    shell = 2
  start: final_production
  play: [{offered: [done, house], pick: house}, done]
  expect: coin == 2

- name: the row can be refilled before its last villager is taken
  covers: [NON-149, NON-R01, NON-R06]
  setup: [zeik]
  given: |
    clean
    set_villagers([first(villager_pile where it is shell_villager)])
    move first(villager_pile where it is crystal_villager) to villager_pile
    experience = 2
  run: gain_villagers(1)
  play: [refill_villagers, done, crystal_villager]
  expect: first(unhoused) is crystal_villager and count(villager_row) == 5

- name: Megasiphon after the roll pays for a boost
  covers: [NON-231, NON-122, NON-R47]
  setup: [marklun]
  given: |
    hero_at(map[5, 3])
    move megasiphon to blue_slots
    mana = 0
    bottled_demon = 1
  chance: [3]
  play: [move_hero, 1, "4,3", fight, {refused: ["yes"], pick: megasiphon}, "yes"]
  expect: mana == 3 and count(enemies_of_level(1)) == 1

- name: Second Sight in the middle of a draw adds its card to the hand, and not to the draw
  covers: [NON-229, NON-R24]
  setup: [zeik]
  given: |
    hero_at(map[5, 3])
    experience = 2
    move [census, arsenal] to quest_decks[advanced]
    move old_debt to quest_decks[basic]
    move underground_garden to map[5, 4]
  play:
    - move_hero
    - 2
    - "5,4"
    - "no"
    - visit
    - advanced
    - advanced
    - zeik.second_sight
    - basic
    - {offered: [census, arsenal], pick: census}
  expect: count(hand) == 2 and old_debt in hand and arsenal in hand

- name: the Metal Hound cannot fetch the token that is being searched for
  covers: [NON-244, NON-R54]
  setup: [halia]
  chance: [1]
  given: |
    hero_at(map[5, 3])
    move metal_hound to played_quests
  play: [move_hero, 2, "5,4", "no", search, metal_hound, {refused: ["5,4"]}]

- name: the Metal Hound waits while a bought equipment is being placed
  covers: [NON-R54]
  setup: [zeik]
  given: |
    clean
    staff([pedlar])
    set_equipment([first(spare_equipment where it is great_axe)])
    move metal_hound to played_quests
  play: [pay_specialist, pedlar, great_axe, {offered: [1, 2, 3, 4, zeik.second_sight]}]

- name: the Metal Hound's Ruined Shelter cannot spend the coins that a chosen building needs
  covers: [NON-R54, NON-087]
  setup: [zeik]
  given: |
    clean
    staff([young_builder])
    lay_out_grid
    set_equipment([first(spare_equipment where it is great_axe)])
    put_token(first(every(search_token) where it is ruined_shelter), map[10, 4])
    move metal_hound to played_quests
    coin = 4
  play: [pay_specialist, young_builder, snail_building, metal_hound, "10,4", {pick_first_until: town.pieces is not empty}]
  expect: tokens is empty

- name: a hero who can heal is given the chance before a roll takes the last heart
  covers: [NON-R02, NON-242]
  setup: [zeik]
  given: |
    clean
    move life_candle to played_quests
    heart = 3
  run: suffer(3)
  play: [life_candle, done]
  expect: heart == 3 + 6 - 3

- name: an ability can be bought before the last heart goes
  covers: [NON-R02]
  setup: [namal]
  given: |
    clean
    heart = 2
    experience = 2
  run: suffer(2)
  play: [buy_ability, self_repair, done]
  expect: heart == 0 and self_repair in blue_slots

- name: a hero who could heal is not stopped by a loss that leaves a heart
  covers: [NON-R02]
  setup: [zeik]
  given: |
    clean
    move life_candle to played_quests
    heart = 3
  run: suffer(2)
  expect: heart == 1

- name: nobody is asked to build or buy what their goods could not pay for
  covers: [NON-R02]
  setup: [zeik]
  given: |
    clean
    lay_out_grid
    set_equipment([first(spare_equipment where it is short_sword)])
    move order_1 to orders
    move old_debt to played_quests
    coin = 1
    shell = 1
  run: |
    build
    coin = 0
    shell = 0
    tool = 1
    build
    buy_equipment(0)
  expect: town.pieces is empty and tokens is empty

- name: a player is asked to build what a sale, an order or an artifact would just pay for
  covers: [NON-R02, NON-R05]
  setup: [zeik]
  given: |
    clean
    lay_out_grid
    coin = 1
    tool = 1
  run: |
    build
    coin = 0
    tool = 0
    shell = 2
    move order_1 to orders
    build
    shell = 0
    mana = 1
    move [old_debt, magic_chest] to played_quests
    build
  play:
    - {refused: [snail_building], pick: "no"}
    - {refused: [snail_building], expect: shell == 2, pick: "no"}
    - magic_chest
    - snail_building
    - "1,4"
  expect: coin == 4 - 3

- name: an artifact without mana is no reason to ask
  covers: [NON-R02]
  setup: [zeik]
  given: |
    clean
    move magic_chest to played_quests
    coin = 0
    mana = 0
    shell = 1
  run: build
  expect: town.pieces is empty

- name: Haggling can be bought at the merchant's, to afford an equipment
  covers: [NON-R02, NON-137]
  setup: [zeik]
  given: |
    clean
    set_equipment([first(spare_equipment where it is short_sword)])
    move resistance to blue_slots
    coin = 2
    experience = 3
  run: buy_equipment(0)
  play: [buy_ability, haggling, short_sword, 1]
  expect: coin == 0

- name: a boost that costs more mana than there is to be had is not asked about
  covers: [NON-R02, NON-R47]
  set: {combat_rolls_wait: false}
  setup: [marklun]
  chance: [1]
  given: |
    clean
    move starfall to red_slots[1]
    enemy_health = 20
    mana = 1
    experience = 2
  run: combat_round
  expect: enemy_health == 20 - 6

- name: on a space with nothing to do, the hero action ends without a question
  covers: [NON-R02, NON-R41]
  setup: [zeik]
  given: |
    hero_at(map[5, 4])
    shell = 1
  run: take_hero_action(1)
  play: ["5,3", "no"]
  expect: space == map[5, 3]

- name: with the param off, a combat roll does not wait for an ability to be bought
  covers: [NON-R07]
  set: {combat_rolls_wait: false}
  setup: [zeik]
  chance: [3]
  given: |
    clean
    experience = 2
  run: combat(3, 1)
  expect: heart == 9 and experience == 2

- name: a hero without mana is not asked about the Gravity Sphere or the Rock Shield, though there is XP to spend
  covers: [NON-R47]
  set: {combat_rolls_wait: false}
  setup: [zeik]
  chance: [1]
  given: |
    clean
    move [gravity_sphere, rock_shield] to blue_slots
    enemy_health = 9
    enemy_damage = 3
    mana = 0
    experience = 2
  run: combat_round
  expect: enemy_health == 9 - 2 and heart == 10 - 3 and not needs_defense
