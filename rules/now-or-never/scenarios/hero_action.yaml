- name: a hero action spends any unused token, and the hero must step orthogonally
  covers: [NON-096, NON-097, NON-100, NON-049, NON-R36]
  setup: [zeik]
  given: |
    hero_at(map[5, 4])
    arrows_left = [2, 3, 4]
    mana = 0
  play: [move_hero, {offered: [2, 3, 4], pick: 3}, {offered: ["5,3", "4,4", "6,4"], pick: "5,3"}, "no", {asked: p2}]
  expect: arrows_left == [2, 4] and space == map[5, 3] and heart == 10

- name: there is no hero action without a heart, or without a token
  covers: [NON-094, NON-134, NON-049, NON-R19]
  setup: [zeik]
  given: |
    clean
    staff([young_builder, young_healer])
    heart = 0
    p2.arrows_left = []
  play:
    - {refused: [move_hero], pick: rest}
    - young_healer
    - 2 heart
    - {asked: p2, refused: [move_hero], pick: pass_turn}
    - {asked: p1, expect: heart == 2, pick: move_hero}

- name: a move cannot end where it began, and heroes do not block each other
  covers: [NON-097, NON-R37]
  setup: [zeik]
  given: |
    hero_at(map[5, 3])
    p2.space = map[5, 4]
  run: take_hero_action(3)
  play: ["5,4", "5,3", {refused: ["no"], pick: "5,4"}, "no", finish]
  expect: heart == 10 and space == p2.space

- name: each step beyond the arrow costs a heart
  covers: [NON-098, NON-099, NON-R41]
  setup: [zeik]
  given: hero_at(map[8, 3])
  play:
    - move_hero
    - 2
    - "7,3"
    - "6,3"
    - {expect: heart == 10, pick: "5,3"}
    - {expect: heart == 9, pick: "5,4"}
    - "no"
    - finish
    - {asked: p2}
  expect: heart == 8

- name: the Snail Building, boots and a quest each add to the free movement
  covers: [NON-098, NON-202]
  setup: [zeik]
  given: |
    hero_at(map[8, 4])
    move first(building_grid.pieces where it is snail_building) to town[1, 4]
    move first(spare_equipment where it is trail_boots) to blue_slots
    move pack_snail to played_quests
  play:
    - move_hero
    - 2
    - "8,3"
    - "7,3"
    - "6,3"
    - "5,3"
    - "5,4"
    - "4,4"
    - {expect: heart == 10, pick: "3,4"}
    - {expect: heart == 9}

- name: a mountain, an avoided enemy and an extra step add up, and the move goes on
  covers: [NON-101, NON-102, NON-126, NON-R38]
  setup: [zeik]
  given: |
    hero_at(map[5, 3])
    move first(spare_equipment where it is basic_armour) to blue_slots
  run: take_hero_action(1)
  play: ["5,4", "6,4", avoid, {expect: heart == 7, pick: "7,4"}, {asked: p1, expect: heart == 6}]

- name: a step that takes the last heart ends the turn on that space
  covers: [NON-133, NON-R39]
  setup: [zeik]
  given: |
    hero_at(map[3, 1])
    heart = 1
  play: [move_hero, 4, "2,1", {asked: p2}]
  expect: heart == 0 and space == map[2, 1] and search_tokens is empty

- name: Namal crosses a mountain, plays a quest and visits the Underground Garden
  covers: [NON-X08, NON-095, NON-213, NON-104]
  setup: [namal]
  given: |
    clean
    experience = 2
    move rare_seeds to hand
    crystal = 1
    move founders_day to quest_decks[basic]
    move old_debt to quest_decks[basic]
  play:
    - move_hero
    - 2
    - "5,2"
    - "5,3"
    - "6,3"
    - "no"
    - rare_seeds
    - {offered: [visit, finish, buy_ability], pick: visit}
    - basic
    - basic
    - {offered: [founders_day, old_debt], pick: old_debt}
    - {asked: p2}
  expect: |
    heart == 10 and wealth == (20 coin)
    founders_day in hand and count(hand) == 1 and rare_seeds in played_quests

- name: the board action is one visit or one search, not both nor twice
  covers: [NON-103, NON-105]
  setup: [zeik]
  given: |
    hero_at(monument.cell)
    move ublo_tower to map[3, 2]
  play: [move_hero, 2, "3,2", "no", {offered: [visit, search, finish, zeik.second_sight], pick: visit}, {asked: p2}]
  expect: tool == 1 and search_tokens is empty

- name: a hero who stops on an enemy and does not fight loses a heart, and may search
  covers: [NON-102, NON-R40, NON-107]
  setup: [zeik]
  given: hero_at(map[9, 1])
  run: take_hero_action(1)
  play: ["10,1", {offered: [fight, avoid], pick: avoid}, "no", {expect: heart == 9, offered: [search, finish]}]

- name: a fight is the whole board action
  covers: [NON-103, NON-107, NON-R40]
  setup: [zeik]
  chance: [3, 3]
  given: |
    hero_at(map[5, 3])
    move enemy_of_level(1) to map[5, 4]
  play: [move_hero, 2, "5,4", fight, again, shell_villager, {asked: p2}]
  expect: heart == 8 and search_tokens is empty

- name: one heart is enough for a hero action, and to stop and fight
  covers: [NON-094, NON-107, NON-134]
  setup: [zeik]
  given: |
    hero_at(map[5, 3])
    heart = 1
  run: take_hero_action(1)
  play: ["4,3", {offered: [fight, avoid]}]

- name: a hero whom a mountain leaves with no hearts cannot fight the enemy on it
  covers: [NON-133, NON-R39]
  setup: [zeik]
  given: |
    hero_at(map[5, 4])
    heart = 1
  run: take_hero_action(1)
  play: ["6,4"]
  expect: heart == 0 and space == map[6, 4] and experience == 0

- name: the last heart cannot be spent on a step back to where the move began
  covers: [NON-097, NON-R37, NON-R39]
  setup: [zeik]
  given: |
    hero_at(map[5, 4])
    heart = 1
  run: take_hero_action(1)
  play: ["5,3", {refused: ["5,4"], pick: "6,3"}]
  expect: heart == 0 and space == map[6, 3]

- name: a hero may pass back through where the move began with one heart to spare, but not fight there
  covers: [NON-097, NON-R37]
  setup: [zeik]
  given: |
    hero_at(map[4, 3])
    heart = 2
  run: take_hero_action(3)
  play: ["5,3", "4,3", {refused: [fight]}, {expect: heart == 1, pick: "5,3"}, "no"]

- name: of two tokens with the same movement, one is spent
  covers: [NON-049, NON-096]
  setup: [zeik]
  given: |
    hero_at(map[5, 4])
    arrows_left = [2, 2, 3]
  run: move_hero
  play: [{offered: [2, 3], pick: 2}, "5,3", "no"]
  expect: arrows_left == [2, 3]
