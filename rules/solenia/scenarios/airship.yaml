- name: a card of value 0 on a city advances the airship before the delivery, and expels after it
  covers: [SOL-035, SOL-055, SOL-056, SOL-R09]
  set:
    components.delivery_tile.night_tile_1.cost: 1 wheat
    components.delivery_tile.night_tile_2.cost: 1 stone
    components.delivery_tile.night_tile_3.cost: 1 wood
  given: |
    open_sky([zero_stone_wheat])
    drop_the_notches
    make_city(sky[3, 2], night)
    display_only([night_tile_1, night_tile_2, night_tile_3])
    move one_wood to sky[1, 1]
    gain 1 wheat, 1 stone
  play:
    - play_card
    - zero_stone_wheat
    - "3,2"
    - expect: airship == sky[3, 4] and one_wood.cell == sky[1, 1]
      refused: [night_tile_3]
      pick: night_tile_1
  expect: stored == (1 wood, 1 stone) and star == 0 and airship == sky[3, 3]

- name: Noélie delivers with a card of value 0, and then she and Madeline are paid for their expelled cards
  covers: [SOL-X04, SOL-X05, SOL-057, SOL-062, SOL-R18]
  set: {night_comes_first: true}
  given: |
    let zero = first(my_copies(every(airship_card) where it is zero_double))
    open_sky([zero])
    make_city(sky[3, 2], night)
    display_only([night_tile_14])
    gain 1 wood, 2 wheat, 1 stone
    move zero_stone_wheat to sky[1, 1]
    as p2: move one_water to sky[4, 1]
    let rear = first(strips)
  play: [play_card, zero_double, "3,2", night_tile_14, {asked: p2}]
  expect: |
    night_tile_14 in delivered and night_1 in filled_notches and star == 0
    stored == 1 stone + (1 stone, 1 wheat) and p2.stored == 1 water
    last(strips) == rear and rear.face is day

- name: the first strip is emptied, flipped and put last, and the others move up with their cards
  covers: [SOL-055, SOL-058, SOL-059, SOL-R09, SOL-R19]
  set: {night_comes_first: true}
  given: |
    open_sky([zero_stone_wheat])
    move one_wood to sky[1, 1]
    move one_water to sky[5, 2]
    move two_wood to sky[2, 5]
    let theirs = top(p2.deck)
    move theirs to sky[2, 1]
    let laid = (band for band in strips)
  play: [play_card, zero_stone_wheat, "2,3", {asked: p2}]
  expect: |
    count(discard) == 1 and one_wood in discard and count(p2.discard) == 1 and theirs in p2.discard
    one_water.cell == sky[5, 1] and zero_stone_wheat.cell == sky[2, 2] and two_wood.cell == sky[2, 4]
    (band for band in strips) == last(laid, 4) + first(laid, 1)
    lights_shown == [night, dawn, day, day, day] and sky_shows_the_strips
    airship == sky[3, 3] and stored == 1 wood

- name: five advances flip every strip, and ten bring them back
  covers: [SOL-002, SOL-059, SOL-R19]
  players: 4
  set: {night_comes_first: true}
  given: let rear = first(strips)
  play:
    - pick_first_until: first(strips) != rear
    - pick_first_until: first(strips) == rear
    - expect: lights_shown == [day, day, dusk, night, night] and sky_shows_the_strips
      pick_first_until: first(strips) != rear
    - pick_first_until: first(strips) == rear
  expect: lights_shown == [night, night, dawn, day, day] and sky_shows_the_strips
  over: false

- name: cards of value 1 and 2 neither move the airship nor expel anything
  covers: [SOL-055, SOL-R08]
  given: |
    open_sky([one_water])
    as p2: open_sky([two_wood])
    move one_wood to sky[1, 1]
    let rear = first(strips)
  play: [play_card, one_water, "3,2", play_card, two_wood, "3,4", {asked: p1}]
  expect: airship == sky[3, 3] and first(strips) == rear and one_wood.cell == sky[1, 1] and wood == 0

- name: one advance expels one strip, and the next turn expels none
  covers: [SOL-056, SOL-R08]
  given: |
    open_sky([zero_stone_wheat])
    as p2: open_sky([two_wood])
    move one_wood to sky[1, 2]
    let second = strips[2]
  play: [play_card, zero_stone_wheat, "3,2", {pick_first_until: current_player == p1 and count(seats_in_order) == 3}]
  expect: first(strips) == second and one_wood.cell == sky[1, 1] and wood == 0

- name: the airship advances onto a card, which is unaffected
  covers: [SOL-055, SOL-R10]
  given: |
    open_sky([zero_stone_wheat])
    move one_wood to sky[3, 4]
  play: [play_card, zero_stone_wheat, "3,3", {asked: p2}]
  expect: airship == sky[3, 3] and one_wood.cell == airship and zero_stone_wheat.cell == sky[3, 2] and goods == 0

- name: a card of value 0 played on the first strip is expelled in the same turn
  covers: [SOL-056, SOL-062, SOL-R11]
  given: |
    open_sky([zero_stone_wheat])
    wood = 1
  play: [play_card, zero_stone_wheat, "3,1", {asked: p2}]
  expect: zero_stone_wheat in discard and stored == (1 wheat, 1 stone)

- name: Anaëlle, Noélie and Madeline are each paid for their own expelled cards
  covers: [SOL-X06, SOL-057, SOL-060, SOL-061, SOL-064]
  players: 3
  given: |
    open_sky([zero_stone_wheat])
    p3.wood = 0
    make_island(sky[1, 1], wood)
    make_city(sky[3, 1], night)
    make_island(sky[4, 1], stone)
    move two_wood to sky[1, 1]
    move first(p1.my_copies(every(airship_card) where it is zero_double)) to sky[2, 1]
    move first(p2.my_copies(every(airship_card) where it is zero_double)) to sky[3, 1]
    as p3: move one_water to sky[4, 1]
  play: [play_card, zero_stone_wheat, "3,3", {asked: p2}]
  expect: |
    p1.star == 1 and p1.stored == 2 water
    p2.star == 2 and p2.goods == 0
    p3.star == 0 and p3.stored == 1 water

- name: a card that pays one of its space gives a resource on an island and a star on a city, with no delivery
  covers: [SOL-060, SOL-061, SOL-R12]
  given: |
    open_sky([zero_stone_wheat])
    let singles = my_copies(every(airship_card) where it is one_single)
    make_island(sky[1, 1], wheat)
    make_city(sky[2, 1], day)
    move singles[1] to sky[1, 1]
    move singles[2] to sky[2, 1]
    ready_to_deliver(day)
    let before = stored
  play: [play_card, zero_stone_wheat, "3,3", {asked: p2}]
  expect: stored == before + 1 wheat and star == 1 and delivered is empty

- name: a card that shows one resource pays it on any island or city
  covers: [SOL-063]
  given: |
    open_sky([zero_stone_wheat])
    make_city(sky[1, 1], day)
    make_island(sky[4, 1], wood)
    move one_wood to sky[1, 1]
    move one_wheat to sky[2, 1]
    as p2:
      move one_stone to sky[3, 1]
      move one_water to sky[4, 1]
  play: [play_card, zero_stone_wheat, "3,3", {asked: p2}]
  expect: stored == (1 wood, 1 wheat) and p2.stored == (1 stone, 1 water) and star == 0

- name: a card that shows two resources pays both, even on a city
  covers: [SOL-062]
  given: |
    open_sky([zero_stone_wheat])
    make_city(sky[1, 1], night)
    move zero_wood_water to sky[1, 1]
  play: [play_card, zero_stone_wheat, "3,3", {asked: p2}]
  expect: stored == (1 wood, 1 water) and star == 0

- name: each card of value 2 pays a star on the island that it shows
  covers: [SOL-064]
  given: |
    open_sky([zero_stone_wheat])
    for x in 1..4:
      make_island(sky[x, 1], [wood, wheat, stone, water][x])
      move [two_wood, two_wheat, two_stone, two_water][x] to sky[x, 1]
  play: [play_card, zero_stone_wheat, "3,3", {asked: p2}]
  expect: star == 4 and goods == 0

- name: a card of value 2 pays nothing on another island or on a city
  covers: [SOL-064]
  given: |
    open_sky([zero_stone_wheat])
    make_city(sky[2, 1], day)
    move two_wood to sky[1, 1]
    move two_water to sky[2, 1]
  play: [play_card, zero_stone_wheat, "3,3", {asked: p2}]
  expect: star == 0 and goods == 0 and count(discard) == 2

- name: after an expulsion each player discards once, with all their gains in, from the active player on
  covers: [SOL-033, SOL-034, SOL-057, SOL-R13]
  players: 3
  set: {storage_limit: 4}
  given: |
    as p2: open_sky([zero_stone_wheat])
    open_sky([one_water])
    move one_wood to sky[1, 1]
    move one_wheat to sky[2, 1]
    as p2: move one_stone to sky[3, 1]
    as p3: move one_stone to sky[4, 1]
    water = 3
    p2.water = 4
    p3.wood = 4
  play:
    - play_card
    - one_water
    - "3,2"
    - play_card
    - zero_stone_wheat
    - "3,3"
    - {asked: p2, offered: [stone, water], pick: water}
    - {asked: p3, offered: [wood, stone], pick: stone}
    - {asked: p1, expect: "stored == (1 wood, 1 wheat, 4 water)", pick: wheat}
    - asked: p3
  expect: p1.stored == (1 wood, 3 water) and p2.stored == (1 stone, 3 water) and p3.stored == 4 wood

- name: the card is drawn only after the expulsion
  covers: [SOL-R05]
  set: {storage_limit: 4}
  given: |
    open_sky([zero_stone_wheat, one_water, two_wood])
    move one_wood to sky[1, 1]
    water = 4
  play: [play_card, zero_stone_wheat, "3,3", {expect: count(hand) == 2, pick: water}]
  expect: count(hand) == 3
