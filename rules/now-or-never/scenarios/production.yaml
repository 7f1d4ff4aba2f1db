- name: housed villagers, buildings and search tokens produce, and nothing else does
  covers: [NON-154, NON-155, NON-156, NON-163, NON-X17]
  setup: [zeik]
  given: |
    clean
    move first(building_grid.pieces where it is smithy) to town[1, 4]
    move first(villager_pile where it is crystal_villager) to housing[row_4]
    move first(villager_pile where it is crystal_villager) to unhoused
    move first(villager_pile where it is demon_villager) to unhoused
    move first(every(search_token) where it is old_professor) to search_tokens
    move first(every(search_token) where it is hidden_cave) to search_tokens
    staff([field_healer, engineer])
  start: production
  expect: wealth == (12 coin, 1 tool, 1 crystal) and p2.wealth == 10 coin

- name: a new season restores mana, tokens and specialists, but not hearts
  covers: [NON-157, NON-158, NON-159, NON-162, NON-057]
  setup: [zeik]
  given: |
    clean
    mana = 0
    heart = 3
    arrows_left = [3]
    p2.mana = 1
    for person in specialists.pieces: person.is_used = true
  play: [pass_turn, pass_turn, {asked: p1}]
  expect: |
    mana == 4 and p2.mana == 3 and heart == 3 and arrows_left == [2, 3, 4]
    not any(person.is_used for person in specialists.pieces)

- name: the Garden House gives coins, and buildings and quests give hearts up to the maximum
  covers: [NON-195, NON-200, NON-053, NON-R20]
  setup: [zeik]
  given: |
    clean
    move first(building_grid.pieces where it is garden_house) to town[1, 4]
    move first(building_grid.pieces where it is infirmary) to town[2, 4]
    move herb_garden to played_quests
    heart = 2
    as p2: move first(building_grid.pieces where it is infirmary) to town[1, 4]
    p2.heart = 9
  start: production
  expect: coin == 12 and heart == 7 and p2.heart == 10

- name: each sort of villager makes one of its good
  covers: [NON-154]
  setup: [zeik]
  given: |
    clean
    house_one_of_each(row_4)
  run: produce
  expect: wealth == (10 coin, 1 shell, 1 tool, 1 bottled_demon, 1 crystal)

- name: the fifth season ends with an ordinary production, and the sixth with only the final one
  covers: [NON-058, NON-164, NON-R56]
  setup: [zeik]
  given: |
    clean
    season_number = 4
    mana = 0
  play:
    - pass_turn
    - pass_turn
    - {expect: season_number == 6 and coin == 10 and mana == 4, pick: zeik.second_sight}
    - basic
    - pass_turn
    - pass_turn
  expect: coin == 0 and mana == 3
  over: true
