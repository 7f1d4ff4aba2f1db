# `pick_last_until` takes tiles and declines every action.

- name: a round is actions, then characters, then the refill
  covers: [HEL-026]
  players: 4
  given: |
    p2.mana = 2
    as p4: empty_the_centre
  play:
    - pick_last_until: count(seats_in_order) == 16 and current_player == p2
    - {asked: p2, offered: [recruit, done], expect: round == 1 and first_player == p1, pick: done}
    - {asked: p4, offered: [brown, grey, green, blue, black], pick: blue}
    - {asked: p1, pick: blue}
    - {asked: p2, expect: round == 2 and tiles_on_offer == 18}

- name: four players play four rounds of four tiles each
  covers: [HEL-027, HEL-028]
  players: 4
  play:
    - pick_last_until: round == 2
    - {expect: count(seats_in_order) == 16 + 1}
    - pick_last_until: false
  expect: |
    round == 4
    all(player.turns_taken == 16 and player.rounds_led == 1 for player in players)
  over: true

- name: three players play three rounds of six tiles each
  covers: [HEL-029, HEL-030]
  players: 3
  play: [{pick_last_until: false}]
  expect: |
    round == 3
    all(player.turns_taken == 18 and player.rounds_led == 1 for player in players)
  over: true

- name: three players take all eighteen tiles
  covers: [HEL-030]
  players: 3
  set: {tiles_for_bonus_action: 99}
  given: round = 1
  start: action_phase
  play: [{pick_last_until: false}]
  expect: |
    all(player.tiles_kept == 6 for player in players)
    tiles_on_offer == 0 and tiles_discarded == 0

- name: two players play four rounds of four tiles each, and each leads twice
  covers: [HEL-031, HEL-032, HEL-R11]
  players: 2
  play: [{pick_last_until: false}]
  expect: |
    round == 4
    all(player.turns_taken == 16 and player.rounds_led == 2 for player in players)
  over: true

- name: two players get new action tiles after the second round only
  covers: [HEL-033, HEL-034, HEL-R11]
  players: 2
  play:
    - pick_last_until: round == 2
    - {asked: p2, expect: "tiles_on_offer == 10 and count(land_piles[blue]) == 2"}
    - pick_last_until: round == 3
    - {asked: p1, expect: "tiles_on_offer == 18 and count(action_piles[build]) == 4 and count(land_piles[blue]) == 1"}
    - pick_last_until: round == 4
    - {asked: p2, expect: "tiles_on_offer == 10 and count(land_piles[blue]) == 0"}

- name: turns go clockwise from the first player, one tile at a time
  covers: [HEL-035]
  players: 4
  given: |
    round = 1
    first_player = p3
  start: action_phase
  play: [{pick_last_until: false}]
  expect: seats_in_order == [3, 4, 1, 2, 3, 4, 1, 2, 3, 4, 1, 2, 3, 4, 1, 2]

- name: the two tiles that four players leave are discarded
  covers: [HEL-028, HEL-042]
  players: 4
  set: {tiles_for_bonus_action: 99}
  given: round = 1
  start: action_phase
  play: [{pick_last_until: false}]
  expect: |
    all(player.tiles_kept == 4 for player in players)
    tiles_on_offer == 0 and tiles_discarded == 2

- name: tiles stay in their sections from round to round
  covers: [HEL-043]
  players: 4
  set: {tiles_for_bonus_action: 99}
  play:
    - pick_last_until: round == 2
    - expect: all(player.tiles_kept == 4 for player in players)

- name: the last round has its character phase but no refill
  covers: [HEL-148]
  players: 4
  given: |
    round = 3
    p2.mana = 2
  start: game
  play:
    - pick_last_until: count(seats_in_order) == 16 and current_player == p2
    - {asked: p2, pick: recruit}
    - priestess
  expect: |
    priestess in p2.characters
    first_player == p1 and tiles_on_offer == 0 and count(land_piles[blue]) == 3
  over: true

- name: by a param, two players take all ten tiles that are left for the second and fourth rounds
  covers: [HEL-R11]
  players: 2
  set: {turns_on_leftovers: 5}
  play:
    - pick_last_until: round == 2
    - {expect: p1.turns_taken == 4}
    - pick_last_until: round == 3
    - {expect: p2.turns_taken == 9}
    - pick_last_until: false
  # 4 + 5 + 4 + 5.
  expect: all(player.turns_taken == 18 for player in players)
  over: true
