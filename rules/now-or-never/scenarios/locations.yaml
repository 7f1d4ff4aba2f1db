- name: the Nomad Camp gives a villager for a heart and a book
  covers: [NON-205, NON-106]
  setup: [zeik]
  given: |
    hero_at(nomad_camp.cell)
    let without_a_book = possible(visit)
    book = 1
  run: visit
  play: [shell_villager]
  expect: heart == 9 and wealth == (10 coin) and count(unhoused) == 1 and not without_a_book

- name: the Flying Casino gives two of three quests and five hearts for a coin
  covers: [NON-206]
  setup: [zeik]
  given: |
    hero_at(flying_casino.cell)
    heart = 2
  run: visit
  play: [basic, basic, basic, {refused: [basic], pick_first_until: false}]
  expect: heart == 7 and wealth == (9 coin) and count(hand) == 2

- name: the Wailing Caverns give a villager for eight hearts and a mana
  covers: [NON-207]
  setup: [zeik]
  given: hero_at(wailing_caverns.cell)
  run: visit
  play: [shell_villager]
  expect: heart == 2 and mana == 3 and count(unhoused) == 1 and wealth == (10 coin)

- name: the Spirit City costs two hearts, whatever the armour or Resistance
  covers: [NON-208, NON-126, NON-R55]
  setup: [zeik]
  given: |
    hero_at(spirit_city.cell)
    move first(spare_equipment where it is basic_armour) to blue_slots
    move resistance to blue_slots
  run: visit
  expect: heart == 8 and wealth == (11 coin, 1 bottled_demon)

- name: a visit that takes the last heart gives nothing, and one that costs more is refused
  covers: [NON-135, NON-R42]
  setup: [zeik]
  given: |
    hero_at(spirit_city.cell)
    heart = 1
    let with_one_heart = possible(visit)
    heart = 2
  run: visit
  expect: heart == 0 and wealth == (10 coin) and not with_one_heart

- name: the Forest of Faces gives five coins for five hearts
  covers: [NON-209]
  setup: [zeik]
  given: hero_at(forest_of_faces.cell)
  run: visit
  expect: heart == 5 and wealth == (15 coin)

- name: the Snail Caves give one experience and two coins for two hearts
  covers: [NON-210]
  setup: [zeik]
  given: hero_at(snail_caves.cell)
  run: visit
  expect: heart == 8 and wealth == (12 coin, 1 experience)

- name: the Hermit's Hut swaps two tiles, and gives a shell and four hearts
  covers: [NON-211, NON-R31, NON-038]
  setup: [zeik]
  given: |
    hero_at(hermit_hut.cell)
    heart = 2
    let corner = building_grid[1, 1].top
    let middle = building_grid[3, 2].top
  run: visit
  play: ["@1,1", "@3,2"]
  expect: |
    heart == 6 and wealth == (10 coin, 1 shell)
    corner.cell == building_grid[3, 2] and middle.cell == building_grid[1, 1]

- name: Istreka sells an equipment, and gives one of two quests
  covers: [NON-212]
  setup: [zeik]
  given: |
    hero_at(istreka.cell)
    set_equipment([first(spare_equipment where it is basic_armour)])
  run: visit
  play: [basic_armour, basic, basic, {refused: [basic], pick_first_until: false}]
  expect: wealth == (4 coin) and count(blue_slots) == 1 and count(hand) == 1

- name: Istreka's quest needs no purchase
  covers: [NON-212, NON-R43]
  setup: [zeik]
  given: hero_at(istreka.cell)
  run: visit
  play: ["no", basic, basic, {refused: [basic], pick_first_until: false}]
  expect: wealth == (10 coin) and count(hand) == 1

- name: the Crystal Meteorite costs a roll in hearts
  covers: [NON-214]
  setup: [zeik]
  chance: [3]
  given: hero_at(crystal_meteorite.cell)
  run: visit
  expect: heart == 7 and wealth == (10 coin, 1 crystal, 1 experience)

- name: the Crystal Meteorite may be risked with one heart
  covers: [NON-135, NON-R42, NON-R39]
  setup: [zeik]
  chance: [4]
  given: |
    hero_at(crystal_meteorite.cell)
    heart = 1
  run: visit
  expect: heart == 0 and wealth == (10 coin)

- name: the Monument gives four hearts, a coin and the first player token
  covers: [NON-215]
  setup: [zeik]
  given: |
    hero_at(monument.cell)
    heart = 2
    first_player = p2
  run: visit
  expect: heart == 6 and wealth == (11 coin) and first_player == p1

- name: the Scholars' Tower sells a book for three coins
  covers: [NON-217, NON-106]
  setup: [zeik]
  given: |
    hero_at(scholars_tower.cell)
    coin = 5
  run: visit
  expect: wealth == (2 coin, 1 book) and not possible(visit)

- name: the Miners' Tower gives one of two orders, and the other goes underneath
  covers: [NON-218, NON-018]
  setup: [zeik]
  given: |
    hero_at(miners_tower.cell)
    move [order_3, order_7] to order_stack
  run: visit
  play: [{offered: [order_3, order_7], pick: order_3}]
  expect: order_3 in orders and count(orders) == 1 and bottom(order_stack) == order_7 and wealth == (10 coin)

- name: the last order is simply taken
  covers: [NON-R23]
  setup: [zeik]
  given: |
    clean
    remove order_stack
    move order_3 to order_stack
  run: |
    draw_orders
    draw_orders
  expect: order_3 in orders and order_stack is empty

- name: the Ublo Tower gives a tool for a heart
  covers: [NON-219]
  setup: [zeik]
  given: hero_at(ublo_tower.cell)
  run: visit
  expect: heart == 9 and wealth == (10 coin, 1 tool)
