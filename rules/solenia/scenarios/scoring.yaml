- name: the last card's expulsion is paid before scoring, and cards still on the board give nothing
  covers: [SOL-065, SOL-066, SOL-R17]
  given: |
    open_sky([one_wood])
    last_turns
    as p2:
      move hand to discard
      move zero_stone_wheat to hand
      move two_water to sky[1, 1]
    move one_stone to sky[2, 1]
    move two_water to sky[1, 2]
  play: [play_card, one_wood, "3,2", {asked: p2, pick: play_card}, zero_stone_wheat, "3,4"]
  over: true
  expect: stored == (1 stone, 1 water) and p2.goods == 0
  scores: [1, 1]

- name: a discarded card counts among the sixteen
  covers: [SOL-065, SOL-R06]
  given: |
    open_sky([one_wood])
    block_the_airship
    last_turns
  play: [discard_card, one_wood, {asked: p2, pick_first_until: false}]
  over: true
  expect: seats_in_order == [1, 2]

- name: none to three pairs of a day and a night tile score 0, 1, 3 and 6 stars
  covers: [SOL-067, SOL-R16]
  players: 4
  given: |
    for player in players:
      as player:
        fill_row(day, [2, 1, 4, 3][seat(me)])
        fill_row(night, [0, 3, 2, 3][seat(me)])
  expect: (player.score.pairs for player in players) == [0, 1, 3, 6]

- name: four pairs score 10 stars, and further pairs add nothing
  covers: [SOL-067, SOL-R16]
  players: 3
  given: |
    for player in players:
      as player:
        for when in time: fill_row(when, 3 + seat(me))
  expect: (player.score.pairs for player in players) == [10, 10, 10]

- name: every two resources left score a star, whatever their types
  covers: [SOL-068, SOL-R17]
  players: 3
  given: |
    gain 1 wood, 1 wheat, 1 stone, 1 water
    p2.water = 5
  expect: (player.score.leftovers for player in players) == [2, 2, 0]

- name: tiles, resources and stars are added up, and the highest total wins
  covers: [SOL-068, SOL-069, SOL-070]
  set:
    components.delivery_tile.day_tile_1.stars: 4
    components.delivery_tile.day_tile_2.stars: 7
  given: |
    open_sky([two_wood])
    last_turns
    star = 12
    p2.star = 2
    p2.wood = 3
    move [day_tile_1, day_tile_2] to p2.delivered
  play: [play_card, two_wood, "3,2", play_card, one_water, "3,4"]
  expect: p2.score.stars == 2 and p2.score.tiles == 11 and p2.score.leftovers == 2
  scores: [13, 15]
  winners: [p2]

- name: pairs count towards the total
  covers: [SOL-067, SOL-070]
  given: |
    for when in time: fill_row(when, 2)
  expect: score == sum(tile.stars for tile in delivered) + 3

- name: tied players share the win, whatever their tiles, stars and resources
  covers: [SOL-071]
  set: {components.delivery_tile.day_tile_1.stars: 4}
  given: |
    open_sky([two_wood])
    last_turns
    star = 3
    move day_tile_1 to p2.delivered
  play: [play_card, two_wood, "3,2", play_card, one_water, "3,4"]
  scores: [4, 4]
  winners: [p1, p2]
