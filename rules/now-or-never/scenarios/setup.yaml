- name: each player picks a different hero, and starts on the Monument at full strength
  covers: [NON-001, NON-029, NON-031, NON-032, NON-040]
  start: setup
  play:
    - {asked: p1, offered: [halia, marklun, namal, zeik], pick: namal}
    - {asked: p2, offered: [halia, marklun, zeik], pick: marklun}
    - {pick_first_until: false}
  expect: |
    my_hero == namal and heart == 12 and mana == 3
    p2.my_hero == marklun and p2.heart == 9 and p2.mana == 5
    all(player.space == monument.cell for player in players)

- name: a player starts with 17 coins, three tokens, an empty town and no resources
  covers: [NON-033, NON-035, NON-036, NON-041, NON-025]
  setup: [zeik]
  expect: |
    wealth == (17 coin) and p2.coin == 18
    arrows_left == [2, 3, 4]
    town.pieces is empty and season_number == 1

- name: the later seats of four start with 18, 18 and 19 coins, and all the enemies are out
  covers: [NON-043, NON-004, NON-019, NON-020, NON-001]
  players: 4
  setup: [zeik]
  expect: |
    (player.coin for player in players) == [17, 18, 18, 19]
    (count(enemies_of_level(n)) for n in 1..9) == [4, 4, 4, 4, 4, 4, 4, 4, 2]
    count(distinct(player.my_hero for player in players)) == 4

- name: three players meet three enemies of each level, and two of level 9
  covers: [NON-019, NON-020]
  players: 3
  setup: [zeik]
  expect: (count(enemies_of_level(n)) for n in 1..9) == [3, 3, 3, 3, 3, 3, 3, 3, 2]

- name: two players meet 17 enemies, each on the space of its level
  covers: [NON-X01, NON-019, NON-020]
  setup: [zeik]
  expect: |
    (count(enemies_of_level(n)) for n in 1..9) == [2, 2, 2, 2, 2, 2, 2, 2, 1]
    all(foe.cell.enemy_level == foe.level for foe in every(enemy) where foe.cell)

- name: the random locations lie on the scrolls, and a search token on each letter
  covers: [NON-017, NON-021, NON-010]
  setup: [zeik]
  expect: |
    all(tile.cell.scroll for tile in [nomad_camp, scholars_tower, ublo_tower])
    count(distinct(tile.cell for tile in [nomad_camp, scholars_tower, ublo_tower])) == 3
    count(tokens_left) == 14 and count(search_box) == 4
    all(token_at(spot) is not none for spot in map where spot.letter is not none)

- name: six villagers and three equipment of each colour are on show
  covers: [NON-023, NON-024, NON-007, NON-008, NON-009]
  setup: [zeik]
  expect: |
    count(villager_row) == 6 and count(villager_pile) == 54
    count(equipment_row where it.colour == red) == 3 and count(equipment_piles[red]) == 6
    count(equipment_row where it.colour == blue) == 3 and count(equipment_piles[blue]) == 9

- name: each player has a builder and a healer face up, and four others can be recruited
  covers: [NON-027, NON-028, NON-030, NON-013, NON-014]
  setup: [zeik]
  expect: |
    all((person.job for person in player.specialists.pieces) == [builder, healer] for player in players)
    all(person is starting_specialist and not person.is_used for person in specialists.pieces)
    count(every(starting_specialist)) == 8
    count(recruit_row.pieces) == 4 and count(specialist_pile) == 10
    all(person is travelling_specialist for person in recruit_row.pieces + specialist_pile)

- name: the nine orders are stacked, and the Miners' Tower is at the top left
  covers: [NON-011, NON-018]
  setup: [zeik]
  expect: |
    count(order_stack) == 9 and miners_tower.cell == map[1, 1]
    (ticket.coins for ticket in order_stack) != [5, 7, 8, 9, 6, 7, 8, 9, 12]

- name: each player has the same twenty buildings, in a grid of their own order
  covers: [NON-005, NON-037, NON-044]
  players: 4
  setup: [zeik]
  expect: |
    all(count(player.building_grid.occupied) == 20 for player in players)
    count(building_grid.columns) == 5 and count(town.rows) == 4 and count(town.columns) == 4
    all(sum(tile.price for tile in player.building_grid.pieces) == 140 for player in players)
    (tile.price for tile in building_grid.pieces) != (tile.price for tile in p2.building_grid.pieces)

- name: each hero has four printed attacks, and six abilities yet to buy
  covers: [NON-006, NON-034, NON-108]
  players: 4
  setup: [zeik]
  expect: |
    all(count(player.unbought_abilities where it.colour == red and it.hero == player.my_hero) == 3 for player in players)
    all(count(player.unbought_abilities) == 6 and player.tokens is empty for player in players)
    all(red_slots[n].top.face == n and red_slots[n].top.hero == zeik for n in 1..4)

- name: a player draws six basic quests, an artifact and an advanced one, and keeps four
  covers: [NON-039, NON-026, NON-012, NON-R21]
  setup: [zeik]
  expect: |
    count(hand) == 4 and count(p2.hand) == 4 and count(flatten(quest_discards)) == 8
    count(quest_decks[basic]) == 43 - 12 and count(quest_decks[artifact]) == 13 - 2 and count(quest_decks[advanced]) == 17 - 2
    all(card.tier == basic for card in quest_discards[basic])

- name: the first player may be any seat, and the extra coins and the turns follow from there
  covers: [NON-042, NON-043, NON-R21]
  set: {first_seat: 3}
  players: 3
  setup: [zeik]
  expect: |
    (player.coin for player in players) == [18, 18, 17]
    turn_order == [p3, p1, p2] and p3.my_hero == zeik

- name: a die has the faces 1 to 4
  covers: [NON-003]
  setup: [zeik]
  run: |
    let seen = [0]
    repeat 60 times:
      let face = roll_die
      seen = seen + [face]
  expect: count(distinct(seen)) == 5 and max(seen) == 4

- name: the standard game has only the standard enemies, and its score has no reputation
  covers: [NON-002, NON-015, NON-022]
  setup: [zeik]
  expect: |
    count(every(enemy)) == 34
    score == 17

- name: the quest decks, the search tokens, the villagers, the equipment and the specialists are shuffled
  covers: [NON-021, NON-023, NON-024, NON-026, NON-028]
  given: |
    let quests = first(quest_decks[basic], 10)
    let finds = first(search_box, 4)
    let people = first(villager_pile, 10)
    let wares = first(equipment_piles[blue], 9)
    let travellers = first(specialist_pile, 10)
  start: setup
  expect: |
    first(quest_decks[basic], 10) != quests
    first(search_box, 4) != finds
    first(villager_pile, 10) != people
    first(equipment_piles[blue], 9) != wares
    first(specialist_pile, 10) != travellers

- name: any of the three location tiles may come to lie on a scroll
  covers: [NON-017]
  setup: [zeik]
  given: let homes = [nomad_camp.cell]
  run: |
    repeat 12 times:
      move [nomad_camp, scholars_tower, ublo_tower] to location_box
      move tokens_left to search_box
      set_up_map
      homes += [nomad_camp.cell]
  expect: count(distinct(homes)) == 3

- name: each lettered space has one search token, and the enemies that are not on the map have left the game
  covers: [NON-020, NON-021]
  setup: [zeik]
  expect: |
    all(count(spot where it is search_token) == 1 for spot in map where spot.letter is not none)
    enemy_box is empty

- name: the box holds four enemies of each level up to 8, and two of level 9
  covers: [NON-004, NON-258]
  setup: [zeik]
  expect: (count(every(enemy) where it.level == n) for n in 1..9) == [4, 4, 4, 4, 4, 4, 4, 4, 2]

- name: unless a seat is named, lots decide who starts
  covers: [NON-042, NON-R21]
  set: {first_seat: 0}
  players: 3
  setup: [zeik]
  given: let starters = [first_player]
  run: |
    repeat 30 times:
      choose_first_player
      starters += [first_player]
  expect: count(distinct(starters)) == 3

- name: a player picks a hero before their grid is dealt
  covers: [NON-029, NON-037, NON-R21]
  start: setup
  play:
    - {asked: p1, expect: building_grid.pieces is empty, pick: namal}
    - {asked: p2, expect: p2.building_grid.pieces is empty and count(building_grid.pieces) == 20}
