- name: turns go clockwise, and skip whoever has passed until all have
  covers: [NON-056, NON-059, NON-060, NON-061, NON-057]
  players: 3
  setup: [zeik]
  given: clean
  play:
    - {asked: p1, offered: [pay_specialist, recruit, rest, move_hero, pass_turn, zeik.second_sight], pick: rest}
    - {pick_first_until: current_player == p2}
    - pass_turn
    - {asked: p3, pick: rest}
    - {pick_first_until: current_player == p1}
    - pass_turn
    - {asked: p3, expect: season_number == 1, pick: pass_turn}
    - {asked: p1}
  expect: seats_in_order == [1, 2, 3, 1, 3, 1] and season_number == 2

- name: the game lasts six seasons
  covers: [NON-058, NON-160, NON-164]
  setup: [zeik]
  given: clean
  play:
    - pass_turn
    - pass_turn
    - pass_turn
    - pass_turn
    - pass_turn
    - pass_turn
    - pass_turn
    - pass_turn
    - pass_turn
    - pass_turn
    - pass_turn
    - pass_turn
  expect: seasons_seen == [1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6] and coin == 0
  over: true

- name: a player who can do nothing else must pass, and is still asked
  covers: [NON-060, NON-049, NON-R05]
  setup: [zeik]
  given: |
    clean
    coin = 0
    arrows_left = []
    for person in specialists.pieces: person.is_used = true
  play: [{asked: p1, offered: [pass_turn, zeik.second_sight]}]

- name: the last visitor to the Monument starts the next season, and this one keeps its order
  covers: [NON-216, NON-161, NON-215, NON-R11]
  setup: [zeik]
  given: |
    clean
    space = map[3, 2]
    p2.space = map[3, 2]
    first_player = p1
    mana = 0
  play:
    - move_hero
    - 2
    - "4,2"
    - "no"
    - visit
    - {asked: p2, pick: move_hero}
    - 2
    - "4,2"
    - "no"
    - visit
    - {asked: p1, expect: first_player == p2, pick: rest}
    - {pick_first_until: current_player == p2}
    - pass_turn
    - {asked: p1, pick: pass_turn}
    - {asked: p2}
  expect: season_number == 2

- name: selling, buying an ability and fulfilling an order use no turn
  covers: [NON-137, NON-R01]
  setup: [zeik]
  given: |
    clean
    shell = 3
    experience = 2
    move order_1 to orders
  play:
    - sell
    - one_shell
    - {asked: p1, pick: fulfil_order}
    - order_1
    - {asked: p1, pick: buy_ability}
    - resistance
    - {asked: p1, pick: rest}
  expect: seats_in_order == [1] and coin == 16
