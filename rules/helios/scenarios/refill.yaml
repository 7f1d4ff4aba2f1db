- name: the lands left on offer leave the game, and six new ones come up with their resources
  covers: [HEL-114, HEL-115, HEL-116, HEL-R12, HEL-R19]
  given: |
    round = 1
    let old = land_offer where true
    let extra = top(extra_pile)
  start: refill_phase
  expect: |
    count(old) == 6 and all(token in box and token.resources is empty for token in old)
    count(land_offer) == 6 and extra in land_offer and count(extra_pile) == 12
    all(count(land_piles[shade]) == 2 for shade in land_colour)
    all(holds_just_its_own(token) for token in land_offer)

- name: bonus tokens are neither removed nor replenished
  covers: [HEL-117]
  given: |
    round = 1
    lay_bonus(bonus_offer where it is bonus_temple, board[1, 0])
  start: refill_phase
  expect: count(bonus_offer) == 7 and board[1, 0].top is bonus_temple

- name: each pile deals a new column of six, and the discards stay where they are
  covers: [HEL-118]
  players: 3
  given: |
    round = 1
    discard_the_columns
  start: refill_phase
  play: [blue]
  expect: |
    all(count(columns[type]) == 6 and count(action_piles[type]) == 4 for type in action_type)
    tiles_discarded == 18

- name: a short pile is dealt out, and then its own discards become the new pile
  covers: [HEL-119, HEL-R15]
  players: 3
  given: |
    round = 1
    discard_the_columns
    draw 8 from action_piles[build] to discards[build]
    let rest = action_piles[build] where true
  start: refill_phase
  play: [blue]
  expect: |
    count(rest) == 2 and all(tile in columns[build] for tile in rest)
    count(columns[build]) == 6 and count(action_piles[build]) == 10 and discards[build] is empty
    count(discards[move_sun]) == 6

- name: a column is short if the players keep too many of its tiles
  covers: [HEL-R15]
  players: 4
  given: |
    round = 1
    discard_the_columns
    for player in players: draw 2 from action_piles[build] to player.sections[red]
    for player in players: draw 1 from discards[build] to player.sections[blue]
  start: refill_phase
  play: [{pick_first_until: false}]
  expect: count(columns[build]) == 2 + 2 and count(columns[move_sun]) == 6

- name: the marker passes clockwise, and the new third and fourth players gain a resource
  covers: [HEL-120, HEL-121, HEL-X17]
  players: 4
  given: |
    round = 1
    discard_the_columns
    for player in players:
      as player: empty_the_centre
  start: refill_phase
  play:
    - {asked: p4, offered: [brown, grey, green, blue, black], pick: blue}
    - {asked: p1, pick: black}
  expect: |
    first_player == p2
    p4.goods == 1 blue and p1.goods == 1 black and p2.any == 0 and p3.any == 0

- name: the resource goes on any land or bonus token with room and no temple
  covers: [HEL-060, HEL-061, HEL-122, HEL-R13, HEL-R22]
  players: 3
  given: |
    round = 1
    discard_the_columns
    holding((2 brown, 1 grey))
    put_temples([board[0, 1], board[-1, 1]])
    lay_bonus(bonus_offer where it is bonus_temple, board[2, 0])
  start: refill_phase
  play:
    - {asked: p1, pick: blue}
    - {offered: [grey_land, black_land, bonus_temple], pick: grey_land}
  expect: board[1, 0].top.resources == (1 grey, 1 blue)

- name: a resource with nowhere to go is lost
  covers: [HEL-060, HEL-R22]
  players: 3
  given: |
    round = 1
    discard_the_columns
    centre.top.brown = 2
  start: refill_phase
  expect: goods == 2 brown

- name: with two players the marker passes and nobody gains a resource
  covers: [HEL-120, HEL-R12, HEL-R13]
  given: |
    round = 1
    first_player = p2
  start: refill_phase
  expect: first_player == p1 and p1.any == 1 and p2.any == 1
