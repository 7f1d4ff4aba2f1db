- name: the Glowing Mushroom is a whole turn of movement 3 with bonuses, once a season and with no token
  covers: [NON-240, NON-R45, NON-184]
  setup: [zeik]
  given: |
    hero_at(map[8, 4])
    move glowing_mushroom to played_quests
    move first(building_grid.pieces where it is snail_building) to town[1, 4]
    arrows_left = []
  play:
    - glowing_mushroom
    - "8,3"
    - "7,3"
    - "6,3"
    - "5,3"
    - {expect: heart == 10, pick: "5,4"}
    - "no"
    - finish
    - {asked: p2, pick: pass_turn}
    - {asked: p1, refused: [glowing_mushroom]}
  expect: heart == 9 and mana == 3

- name: the Glowing Mushroom needs a heart
  covers: [NON-R45]
  setup: [zeik]
  given: |
    clean
    move glowing_mushroom to played_quests
    heart = 0
  play: [{refused: [glowing_mushroom]}]

- name: the Candle, the Chest and the Trap each work once a season
  covers: [NON-242, NON-243, NON-246, NON-184, NON-183]
  setup: [zeik]
  given: |
    clean
    move [life_candle, magic_chest, demon_trap] to played_quests
    heart = 1
  play:
    - life_candle
    - magic_chest
    - demon_trap
    - {refused: [life_candle, magic_chest, demon_trap], expect: "heart == 7 and mana == 1 and wealth == (14 coin, 1 bottled_demon)", pick: pass_turn}
    - pass_turn
    - {asked: p1, expect: season_number == 2, pick: magic_chest}
  expect: coin == 18

- name: the Chest and the Trap add nothing to the final production
  covers: [NON-243, NON-246]
  setup: [zeik]
  given: |
    clean
    season_number = 6
    move [magic_chest, demon_trap] to played_quests
  start: final_production
  expect: coin == 0 and mana == 4

- name: the Life Candle can be lit after a roll that would take the last hearts
  covers: [NON-R01, NON-242]
  setup: [zeik]
  chance: [4]
  given: |
    hero_at(crystal_meteorite.cell)
    move life_candle to played_quests
    heart = 2
  run: visit
  play: [life_candle, done]
  expect: heart == 4 and crystal == 1

- name: the Metal Hound fetches any token for three mana, once a season
  covers: [NON-244, NON-R54]
  setup: [zeik]
  given: |
    clean
    move metal_hound to played_quests
    put_token(first(every(search_token) where it is old_professor), map[10, 4])
    heart = 0
    repeat 2 times: equip(first(spare_equipment where it is crystal_shield))
  play: [metal_hound, "10,4", {asked: p1, refused: [metal_hound]}]
  expect: mana == 3 and experience == 2 and count(search_tokens) == 1

- name: the Warp Stone buys four steps, again and again
  covers: [NON-245, NON-R46]
  setup: [zeik]
  given: |
    hero_at(map[9, 4])
    move warp_stone to played_quests
  play:
    - move_hero
    - 2
    - "8,4"
    - "8,3"
    - warp_stone
    - "7,3"
    - "6,3"
    - "5,3"
    - "5,4"
    - {expect: mana == 3, pick: warp_stone}
    - "4,4"
    - "no"
    - finish
    - {asked: p2}
  expect: heart == 10 and mana == 2 and arrows_left == [3, 4]

- name: the Thunder Horn and the Mirror Charm work once a round, beside the Rock Shield
  covers: [NON-184, NON-123]
  setup: [zeik]
  chance: [1]
  given: |
    clean
    move [thunder_horn, mirror_charm] to played_quests
    move rock_shield to blue_slots
  run: combat(20, 7)
  play: ["yes", "yes", "yes", {offered: [again, retreat], expect: enemy_health == 15 and heart == 8 and mana == 1}]

- name: the stand-in artifacts turn mana into resources
  covers: [NON-183]
  setup: [zeik]
  given: |
    clean
    move [tinker_kit, tide_bell, dream_lens] to played_quests
    move seed_crystal to p2.played_quests
  play: [tinker_kit, tide_bell, dream_lens, pass_turn, seed_crystal]
  expect: wealth == (10 coin, 1 tool, 2 shell, 1 experience) and mana == 1 and p2.crystal == 1

- name: the Signal Lamp calls a villager
  setup: [zeik]
  given: |
    clean
    move signal_lamp to played_quests
  play: [signal_lamp, shell_villager]
  expect: mana == 1 and count(unhoused) == 1

- name: the Life Candle, Self-Repair and Megasiphon are offered only when there is something to restore
  covers: [NON-242, NON-234, NON-231]
  setup: [zeik]
  given: |
    clean
    move life_candle to played_quests
    move [self_repair, megasiphon] to blue_slots
    gain 1 tool, 1 bottled_demon
  play: [{refused: [life_candle, self_repair, megasiphon]}]

- name: the Life Candle can be lit after a roll that would take exactly the last heart, and not after a lower one
  covers: [NON-R01, NON-242]
  setup: [zeik]
  given: |
    clean
    move life_candle to played_quests
    heart = 4
  run: |
    suffer(1)
    suffer(3)
  play: [{expect: heart == 3, pick: life_candle}, done]
  expect: heart == 6

- name: the Warp Stone's steps run out after four
  covers: [NON-245]
  setup: [zeik]
  given: |
    hero_at(map[8, 4])
    move warp_stone to played_quests
    mana = 1
  run: take_hero_action(0)
  play: [warp_stone, "8,3", "7,3", "6,3", "5,3", {expect: heart == 10, pick: "5,4"}, {asked: p1, expect: heart == 9 and mana == 0}]

- name: the Warp Stone, Haste and Armored are offered only during a move
  covers: [NON-245, NON-227, NON-228]
  setup: [marklun, namal]
  given: |
    clean
    move warp_stone to played_quests
  play: [{refused: [warp_stone, marklun.haste], pick: pass_turn}, {asked: p2, refused: [namal.armored]}]
