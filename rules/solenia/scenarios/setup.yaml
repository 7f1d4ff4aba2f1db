- name: the strips are laid night, night, dawn, day, day, with the airship in the very middle
  covers: [SOL-002, SOL-008, SOL-009, SOL-R26]
  set: {night_comes_first: true}
  expect: |
    lights_shown == [night, night, dawn, day, day]
    sky_shows_the_strips
    count(every(strip)) == 5 and count(sky) == 25
    airship == sky[3, 3] and sky.occupied is empty

- name: the strips may instead be laid day, day, dusk, night, night
  covers: [SOL-002, SOL-008, SOL-009, SOL-R26]
  set: {night_comes_first: false}
  expect: |
    lights_shown == [day, day, dusk, night, night]
    sky_shows_the_strips
    airship == sky[3, 3]

- name: the four day and night strips lie in any order, on either side of the dawn
  covers: [SOL-008, SOL-R26]
  run: |
    let rears = []
    let fronts = []
    repeat 30 times:
      for band in strips: band.face = day
      lay_strips
      require lights_shown == [night, night, dawn, day, day] and sky_shows_the_strips
      rears += [first(strips)]
      fronts += [last(strips)]
  expect: count(distinct(rears)) == 4 and count(distinct(fronts)) == 4

- name: the first player is drawn
  covers: [SOL-014, SOL-R24]
  players: 4
  set: {first_seat: 0}
  run: |
    let starters = []
    repeat 40 times:
      for band in strips: band.face = day
      lay_out_the_table
      starters += [first_player]
  expect: all(player in starters for player in players)

- name: the first turn and the starting resources go by the first player, not by seat
  covers: [SOL-014, SOL-016, SOL-019, SOL-R24]
  players: 4
  set: {first_seat: 3}
  play:
    - expect: p3.goods == 0 and p4.goods == 0 and p1.stored == 1 wood and p2.stored == 1 stone
      pick_first_until: count(seats_in_order) == 5
  expect: seats_in_order == [3, 4, 1, 2, 3]

- name: the 48 delivery tiles are sorted into day and night
  covers: [SOL-003, SOL-010]
  expect: |
    count(every(delivery_tile)) == 48
    sum(count(delivery_piles[when]) + count(display[when]) for when in time) == 48
    all(all(tile.time == when for tile in delivery_piles[when]) for when in time)
    all(all(tile.time == when for tile in display[when]) for when in time)

- name: the delivery piles lie face down
  covers: [SOL-010]
  run: choose tile in [bottom(delivery_piles[day]), bottom(delivery_piles[night])]
  play:
    - offered: ["delivery_piles[day]#1", "delivery_piles[night]#1"]

- name: the delivery piles are shuffled
  covers: [SOL-R15]
  start: setup
  given: |
    let days = first(delivery_piles[day], 12)
    let nights = first(delivery_piles[night], 12)
  play: [{pick_first_until: false}]
  expect: first(delivery_piles[day], 12) != days and first(delivery_piles[night], 12) != nights

- name: two players see three tiles of each time, and start with nothing
  covers: [SOL-001, SOL-012]
  expect: |
    player_count == 2
    count(display[day]) == 3 and count(display[night]) == 3
    all(player.goods == 0 and player.star == 0 for player in players)

- name: three players see three tiles of each time, and the third has a wood
  covers: [SOL-001, SOL-012, SOL-015]
  players: 3
  expect: |
    count(display[day]) == 3 and count(display[night]) == 3
    p1.goods == 0 and p2.goods == 0 and p3.stored == 1 wood

- name: four players see four tiles of each time, the third has a wood and the fourth a stone
  covers: [SOL-001, SOL-011, SOL-016]
  players: 4
  expect: |
    count(display[day]) == 4 and count(display[night]) == 4
    p1.goods == 0 and p2.goods == 0 and p3.stored == 1 wood and p4.stored == 1 stone

- name: each player shuffles their own sixteen cards and draws three
  covers: [SOL-005, SOL-013, SOL-017]
  players: 4
  expect: |
    all(count(player.hand) == 3 and count(player.deck) == 13 for player in players)
    all(count(player.my_copies(every(airship_card))) == 16 for player in players)
    count(distinct((card.value for card in player.deck) for player in players)) == 4

- name: a player sees neither their own deck nor another's hand
  covers: [SOL-013, SOL-R05]
  run: choose card in [bottom(deck), bottom(p2.hand)]
  play:
    - offered: ["deck#1", "p2.hand#1"]

- name: each player has a Summer board, with six single notches in each row
  covers: [SOL-001, SOL-005]
  expect: |
    all(count(player.free_notches) == 12 and player.filled_notches is empty for player in players)
    all(all(count(free_notches where it.row == when and it.level == n) == 1 for n in 1..6) for when in time)

- name: the setup asks nothing, as no improvement tiles are drafted
  covers: [SOL-018]
  start: setup
  over: true

- name: there are four types of resource, and stars are not among them
  covers: [SOL-004]
  run: gain 1 goods
  play:
    - offered: [wood, wheat, stone, water]

- name: the supply never runs out
  covers: [SOL-007, SOL-R25]
  players: 4
  set: {storage_limit: 50}
  run: |
    for player in players:
      as player: gain 20 water
  expect: all(player.water == 20 for player in players)
