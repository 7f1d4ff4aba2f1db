- name: there are 24 improvement tiles
  covers: [SOL-006]
  expect: count(every(level_1_tile)) + count(every(half_tile)) == 24

- name: four players are offered four tiles of each level, beside Winter boards
  covers: [SOL-082, SOL-083]
  players: 4
  start: setup
  play:
    - asked: p4
  expect: |
    count(improvement_offer where it is level_1_tile) == 4
    count(improvement_offer where it is half_tile and it.time == day and it.partner.time == night) == 4
    count(distinct(tile.partner for tile in improvement_offer where tile is half_tile and tile.time == day)) == 4
    all(all(count(free_notches where it.row == when and it.level == n) == 2 for n in 1..3) for when in time)
    storage == 6

- name: the improvement piles are shuffled
  covers: [SOL-082, SOL-083]
  start: setup
  given: |
    let small = first(level_1_pile, 5)
    let days = first(half_piles[day], 5)
    let nights = first(half_piles[night], 5)
  play:
    - asked: p2
  expect: first(level_1_pile, 5) != small and first(half_piles[day], 5) != days and first(half_piles[night], 5) != nights

- name: a night half that matches its day half is drawn again
  covers: [SOL-084, SOL-R22]
  start: setup
  set:
    components.half_tile.day_pairs.award: tiles
    components.half_tile.night_pairs.award: tiles
    components.half_tile.night_cheap_tiles.award: tiles
    components.half_tile.night_rich_tiles.award: tiles
    components.half_tile.night_goods_left.award: tiles
    components.half_tile.night_cards_aloft.award: tiles
  given: remove half_piles[day] where it not in [day_tiles, day_pairs]
  play:
    - asked: p2
  expect: all(half.partner in [night_variety, night_notches] for half in [day_tiles, day_pairs])

- name: both passes of the draft go from the last player to the first, and the second gives the missing level
  covers: [SOL-085, SOL-086, SOL-087, SOL-R22]
  players: 3
  start: setup
  given: |
    piles_of([sawmill, quarry, cistern],
      [day_tiles, day_pairs, day_variety, night_notches, night_goods_left, night_cards_aloft])
  play:
    - {asked: p3, offered: [sawmill, quarry, cistern, day_tiles, day_pairs, day_variety], pick: quarry}
    - {asked: p2, offered: [sawmill, cistern, day_tiles, day_pairs, day_variety], pick: day_pairs}
    - {asked: p1, offered: [sawmill, cistern, day_tiles, day_variety], pick: day_tiles}
    # The third player has no choice left.
    - {asked: p2, offered: [sawmill, cistern], pick: cistern}
  expect: |
    all(count(player.improvements) == 3 for player in players) and improvement_offer is empty
    all(tile in p1.improvements for tile in [sawmill, day_tiles, day_tiles.partner])
    all(tile in p2.improvements for tile in [cistern, day_pairs, day_pairs.partner])
    all(tile in p3.improvements for tile in [quarry, day_variety, day_variety.partner])

- name: the draft begins with the player before the first, whatever their seats
  covers: [SOL-085]
  players: 3
  set: {first_seat: 2}
  start: setup
  given: |
    piles_of([sawmill, quarry, cistern],
      [day_tiles, day_pairs, day_variety, night_notches, night_goods_left, night_cards_aloft])
  play: [{asked: p1, pick: quarry}, {asked: p3, pick: sawmill}, {asked: p2}]

- name: a player who took a level-3 tile cannot take another
  covers: [SOL-086]
  start: setup
  given: piles_of([sawmill, quarry], [day_tiles, day_pairs, night_notches, night_variety])
  play:
    - {asked: p2, pick: day_tiles}
    - {asked: p1, pick: quarry}
    - {refused: [day_pairs], pick: sawmill}
  expect: day_pairs in p1.improvements

- name: an improvement replaces the power printed where it lies
  covers: [SOL-087, SOL-088, SOL-R23]
  given: ready_to_deliver(day)
  run: deliver(day)
  play:
    - {offered: [day_1a, day_1i], refused: [day_3i], pick: day_1i}
  expect: goods == 0 and star == 0 and storage == 6

- name: the Winter order of notches holds for those of improvements
  covers: [SOL-087, SOL-088, SOL-R23]
  given: |
    for slot in [night_1i, night_2b]: fill_one(slot)
    ready_to_deliver(night)
  run: deliver(night)
  play:
    - {offered: [night_1a, night_3a, night_3i], pick: night_3i}
  expect: goods == 0 and star == 0

- name: a level-1 tile stays inactive while the facing night notch is free
  covers: [SOL-089, SOL-X08]
  given: |
    open_sky([one_wood])
    remove improvements
    move cistern to improvements
    for slot in [day_1i, day_1a, night_1a]: fill_one(slot)
  play: [play_card, one_wood, "3,2"]
  expect: stored == 1 water

- name: a level-1 tile stays inactive while the facing day notch is free, whatever an opponent has filled
  covers: [SOL-089]
  given: |
    open_sky([one_wood])
    remove improvements
    move cistern to improvements
    for slot in [night_1i, day_1a]: fill_one(slot)
    as p2: fill_row(day, 2)
  play: [play_card, one_wood, "3,2"]
  expect: stored == 1 water

- name: a night tile facing the day tile activates the level-1 improvement
  covers: [SOL-087, SOL-089, SOL-X08]
  given: |
    open_sky([one_wood])
    remove improvements
    move cistern to improvements
    fill_one(day_1i)
    ready_to_deliver(night)
  run: |
    deliver(night)
    play_card
  play: [night_1i, one_wood, "3,2"]
  expect: stored == 2 water

- name: a day half scores once its own notch is filled, and the night half beside it does not
  covers: [SOL-087, SOL-090]
  given: |
    own_halves(day_tiles, night_notches)
    for slot in [day_1a, day_2a, day_3i, night_1a, night_2a, night_3a]: fill_one(slot)
  expect: score.improvements == 2 * 3 and score == score.tiles + 3 + 2 * 3

- name: a night half scores once its own notch is filled, and the day half beside it does not
  covers: [SOL-087, SOL-090]
  given: |
    own_halves(day_tiles, night_notches)
    for slot in [day_1i, night_1a, night_2a, night_3i]: fill_one(slot)
  expect: score.improvements == 4

# The powers below are stand-ins.

- name: the sawmill adds a wood on a wood island, and nothing on another
  given: |
    open_sky([two_wood, one_wood])
    make_island(sky[3, 2], wood)
    improve_with(sawmill)
  run: |
    repeat 2 times: play_card
  play: [two_wood, "3,2", one_wood, "3,4"]
  expect: stored == (3 wood, 1 water)

- name: the windmill adds a wheat on a wheat island, and nothing on another
  given: |
    open_sky([two_wood, one_wood])
    make_island(sky[3, 2], wheat)
    improve_with(windmill)
  run: |
    repeat 2 times: play_card
  play: [two_wood, "3,2", one_wood, "3,4"]
  expect: stored == (3 wheat, 1 water)

- name: the quarry adds a stone on a stone island, and nothing on another
  given: |
    open_sky([two_wood, one_wood])
    make_island(sky[3, 2], stone)
    improve_with(quarry)
  run: |
    repeat 2 times: play_card
  play: [two_wood, "3,2", one_wood, "3,4"]
  expect: stored == (3 stone, 1 water)

- name: the cistern adds a water to a card of value 0, but not to an expulsion
  given: |
    open_sky([zero_stone_wheat])
    improve_with(cistern)
    move first(my_copies(every(airship_card) where it is one_single)) to sky[1, 1]
  play: [play_card, zero_stone_wheat, "3,2", {asked: p2}]
  expect: stored == 2 water

- name: an improvement does nothing for an opponent
  given: |
    open_sky([one_wood])
    as p2: improve_with(cistern)
  play: [play_card, one_wood, "3,2", {asked: p2}]
  expect: stored == 1 water and p2.goods == 0

- name: long range takes two resources off a journey
  given: |
    open_sky([one_wood])
    improve_with(long_range)
    wood = 3
  play: [play_card, one_wood, "1,1"]
  expect: stored == (2 wood, 1 water)

- name: long range and the tailwind add up
  covers: [SOL-088]
  given: |
    open_sky([one_wood])
    improve_with(long_range)
    fill_one(day_2a)
  play: [play_card, one_wood, "1,1"]
  expect: stored == 1 water

- name: the figurehead adds a star on a city, and none on an island
  given: |
    open_sky([two_wood, one_wood])
    make_city(sky[3, 2], day)
    improve_with(figurehead)
    ready_to_deliver(day)
  run: |
    repeat 2 times: play_card
  play: [two_wood, "3,2", day_1a, one_wood, "3,4"]
  expect: star == 3 and stored == 1 water

- name: the navigator gives a star when its owner moves the airship, but not when another does
  given: |
    open_sky([zero_stone_wheat])
    as p2: open_sky([zero_stone_wheat])
    improve_with(navigator)
  play: [play_card, zero_stone_wheat, "3,3", {expect: star == 1, pick_first_until: count(seats_in_order) == 3}]
  expect: star == 1 and p2.star == 0

- name: return freight gives nothing for the delivery that activates it
  given: |
    remove improvements
    move return_freight to improvements
    fill_one(day_1i)
    ready_to_deliver(night)
  run: deliver(night)
  play: [night_1i]
  expect: goods == 0

- name: return freight and the patrons both follow a later delivery
  covers: [SOL-088]
  given: |
    improve_with(return_freight)
    fill_one(night_2a)
    ready_to_deliver(day)
  run: deliver(day)
  play: [day_1a, {offered: [wood, wheat, stone, water], pick: stone}]
  expect: stored == 1 stone and star == 1

- name: a day half scores tiles of its time, and a night half cheap tiles
  given: |
    own_halves(day_tiles, night_cheap_tiles)
    a_finished_game
  expect: score.improvements == 2 * 5 + 6

- name: a day half scores cheap tiles, and a night half rich tiles
  given: |
    own_halves(day_cheap_tiles, night_rich_tiles)
    a_finished_game
  expect: score.improvements == 6 + 2 * 3

- name: a day half scores rich tiles, and a night half pairs
  given: |
    own_halves(day_rich_tiles, night_pairs)
    a_finished_game
  expect: score.improvements == 2 * 3 + 2 * 4

- name: a day half scores pairs, and a night half resources left
  given: |
    own_halves(day_pairs, night_goods_left)
    a_finished_game
  expect: score.improvements == 2 * 4 + 5

- name: a day half scores resources left, and a night half types of resource
  given: |
    own_halves(day_goods_left, night_variety)
    a_finished_game
  expect: score.improvements == 5 + 2 * 3

- name: a day half scores types of resource, and a night half cards aloft
  given: |
    own_halves(day_variety, night_cards_aloft)
    a_finished_game
  expect: score.improvements == 2 * 3 + 2

- name: a day half scores cards aloft, and a night half notches
  given: |
    own_halves(day_cards_aloft, night_notches)
    a_finished_game
  expect: score.improvements == 2 + 9

- name: a day half scores notches, and a night half tiles of its time
  given: |
    own_halves(day_notches, night_tiles)
    a_finished_game
  expect: score.improvements == 9 + 2 * 4

- name: the draft names a tile of level 1 as such
  run: pass
  expect: improvement_words(sawmill) == "Level 1, {sawmill}"
