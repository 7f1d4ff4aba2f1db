- name: the underground game has its own map, town and enemies of levels 2, 5 and 7
  covers: [NON-257, NON-258, NON-259, NON-015]
  setup: [zeik]
  given: clean
  expect: |
    enemy_of_level(2) is underground_2 and enemy_of_level(5) is underground_5 and enemy_of_level(7) is underground_7
    all(count(enemies_of_level(n)) == 2 for n in 1..8) and enemy_of_level(1) is enemy_1 and enemy_of_level(9) is enemy_9
    istreka.cell == map[6, 3] and town[1, 4].bonus == 1 tool
    space == monument.cell and count(tokens_left) == 14

- name: the other five locations keep their actions
  covers: [NON-259, NON-R66]
  setup: [zeik]
  chance: [2]
  given: hero_at(spirit_city.cell)
  run: |
    for spot in [spirit_city, crystal_meteorite, scholars_tower, ublo_tower, nomad_camp]:
      space = spot.cell
      visit
  play: [{pick_last_until: false}]
  expect: heart == 4 and wealth == (8 coin, 1 bottled_demon, 1 crystal, 1 experience, 1 tool) and count(unhoused) == 1

- name: the Flying Casino gives five coins for five hearts
  covers: [NON-260]
  setup: [zeik]
  given: hero_at(flying_casino.cell)
  run: visit
  expect: heart == 5 and wealth == (15 coin) and hand is empty

- name: the Wailing Caverns give two of three quests and a shell for eight hearts
  covers: [NON-261]
  setup: [zeik]
  given: hero_at(wailing_caverns.cell)
  run: visit
  play: [basic, basic, basic, {refused: [basic], pick_first_until: false}]
  expect: heart == 2 and mana == 4 and wealth == (10 coin, 1 shell) and count(hand) == 2

- name: the Forest of Faces gives a villager for a coin, a mana and five hearts
  covers: [NON-262]
  setup: [zeik]
  given: hero_at(forest_of_faces.cell)
  run: visit
  play: [shell_villager]
  expect: heart == 5 and mana == 3 and wealth == (9 coin) and count(unhoused) == 1

- name: the Snail Caves give one of two quests and six coins for two experience
  covers: [NON-263]
  setup: [zeik]
  given: |
    hero_at(snail_caves.cell)
    experience = 3
  run: visit
  play: [basic, basic, {refused: [basic], pick_first_until: false}]
  expect: heart == 10 and wealth == (16 coin, 1 experience) and count(hand) == 1 and not possible(visit)

- name: the Hermit's Hut gives one experience and one of three quests
  covers: [NON-264]
  setup: [zeik]
  given: |
    hero_at(hermit_hut.cell)
    heart = 2
  run: visit
  play: [basic, basic, basic, {refused: [basic], pick_first_until: false}]
  expect: heart == 2 and wealth == (10 coin, 1 experience) and count(hand) == 1

- name: Istreka gives a heart and one of two orders
  covers: [NON-265, NON-R16, NON-R66]
  setup: [zeik]
  given: |
    hero_at(istreka.cell)
    heart = 2
    move [order_3, order_7] to order_stack
  run: visit
  play: [{offered: [order_3, order_7], pick: order_7}]
  expect: heart == 3 and wealth == (10 coin) and order_7 in orders and bottom(order_stack) == order_3

- name: the Underground Garden gives two hearts and four coins for one experience
  covers: [NON-266]
  setup: [zeik]
  given: |
    hero_at(underground_garden.cell)
    heart = 2
    experience = 1
  run: visit
  expect: heart == 4 and wealth == (14 coin) and not possible(visit)

- name: the Monument gives hearts, the first player token and a swap, but no coin
  covers: [NON-267]
  setup: [zeik]
  given: |
    hero_at(monument.cell)
    lay_out_grid
    heart = 2
    first_player = p2
  run: visit
  play: [demon_lab, library]
  expect: heart == 6 and wealth == (10 coin) and first_player == p1 and building_grid[1, 1].top is library

- name: the Miners' Tower sells an equipment and gives a shell
  covers: [NON-268]
  setup: [zeik]
  given: |
    hero_at(miners_tower.cell)
    set_equipment([first(spare_equipment where it is basic_armour)])
  run: visit
  play: [basic_armour]
  expect: wealth == (4 coin, 1 shell) and count(blue_slots) == 1 and orders is empty

- name: the Miners' Tower's shell needs no purchase
  covers: [NON-268, NON-R43]
  setup: [zeik]
  given: hero_at(miners_tower.cell)
  run: visit
  play: ["no"]
  expect: wealth == (10 coin, 1 shell)

- name: there are four of each cave enemy, as of those that they replace
  covers: [NON-258, NON-004]
  setup: [zeik]
  expect: (count(every(enemy) where it.level == n) for n in [2, 5, 7]) == [4, 4, 4]
