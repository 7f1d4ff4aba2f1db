- name: three piles of action tiles, one for each action, each deal a column of six
  covers: [HEL-002, HEL-009, HEL-010]
  start: setup
  play: [brown_land, brown_land]
  expect: |
    count(every(action_tile)) == 48
    all(count(distinct(tile.fits for tile in every(action_tile) where tile.action == type)) == 4 for type in action_type)
    all(count(columns[type]) == 6 and count(action_piles[type]) == 10 for type in action_type)
    all(all(tile.action == type for tile in columns[type]) for type in action_type)
    all(all(tile.action == type for tile in action_piles[type]) for type in action_type)

- name: there are eight lands of each common colour and six of each rare one
  covers: [HEL-003]
  start: setup
  play: [brown_land, brown_land]
  expect: |
    count(every(land_token) where it is brown_land) == 8
    count(every(land_token) where it is grey_land) == 8
    count(every(land_token) where it is green_land) == 8
    count(every(land_token) where it is blue_land) == 6
    count(every(land_token) where it is black_land) == 6

- name: two of each bonus token and all eight characters are on offer
  covers: [HEL-004, HEL-005, HEL-011, HEL-024]
  players: 4
  start: setup
  play: [{pick_first_until: false}]
  expect: |
    count(every(bonus_token)) == 8
    count(bonus_offer where it is bonus_free_cell) == 2
    count(bonus_offer where it is bonus_created_land) == 2
    count(bonus_offer where it is bonus_resource) == 2
    count(bonus_offer where it is bonus_temple) == 2
    count(every(character)) == 8 and count(character_offer) == 8
    not any(who.active for who in character_offer)

- name: each player starts with two boards, one mana and a sun of range two
  covers: [HEL-012, HEL-013, HEL-014, HEL-015]
  players: 3
  start: setup
  play: [{pick_first_until: false}]
  expect: |
    all(count(player.tokens) == 1 and count(player.plans) == 12 and player.city is empty for player in players)
    all(player.sun_range == 2 and player.sun == player.board[1, -1] for player in players)
    all(player.mana == 1 and player.vp == 0 for player in players)

- name: from the first player on, each picks a common land, and colours may repeat
  covers: [HEL-017, HEL-018, HEL-019, HEL-020]
  start: setup
  play:
    - {asked: p1, offered: [brown_land, grey_land, green_land], refused: [blue_land, black_land], pick: green_land}
    - {asked: p2, offered: [brown_land, grey_land, green_land], pick: green_land}
  expect: |
    first_player == p1
    p1.board[0, 0].top is green_land and p1.goods == 1 green
    p2.board[0, 0].top is green_land and p2.goods == 1 green

- name: the first player is drawn
  covers: [HEL-017, HEL-R33]
  players: 4
  set: {first_seat: 0}
  run: |
    let starters = []
    repeat 40 times:
      lay_out_the_table
      starters += [first_player]
  expect: all(player in starters for player in players)

- name: the starting lands and the bonus resources go by the first player, not by seat
  covers: [HEL-017, HEL-018, HEL-025, HEL-R33]
  players: 4
  set: {first_seat: 3}
  start: setup
  play:
    - {asked: p3, pick: brown_land}
    - {asked: p4, pick: brown_land}
    - {asked: p1, pick: brown_land}
    - {asked: p2, pick: brown_land}
    - {asked: p1, pick: blue}
    - {asked: p2, pick: blue}
  expect: first_player == p3 and (player.any for player in players) == [2, 2, 1, 1]

- name: four players who all start on brown still leave five piles of four and an extra pile of twelve
  covers: [HEL-021, HEL-022, HEL-023]
  players: 4
  start: setup
  play: [brown_land, brown_land, brown_land, brown_land, blue, blue]
  expect: |
    all(count(land_piles[shade]) == 4 - 1 for shade in land_colour)
    all(all(token.colour == shade for token in land_piles[shade]) for shade in land_colour)
    count(extra_pile) == 12 - 1
    count(land_offer) == 6 and count(distinct(token.colour for token in land_offer)) == 5
    all(holds_just_its_own(token) for token in land_offer)

- name: the third and fourth players add a resource of any colour
  covers: [HEL-001, HEL-025]
  players: 4
  start: setup
  play:
    - brown_land
    - grey_land
    - green_land
    - grey_land
    - {asked: p3, offered: [brown, grey, green, blue, black], pick: black}
    - {asked: p4, pick: grey}
  expect: |
    p1.goods == 1 brown and p2.goods == 1 grey
    p3.centre.top.resources == (1 green, 1 black)
    p4.centre.top.resources == 2 grey

- name: three players set up the same table, and only the third adds a resource
  covers: [HEL-001, HEL-008, HEL-R13, HEL-R19]
  players: 3
  start: setup
  play: [brown_land, grey_land, green_land, {asked: p3, pick: blue}]
  expect: |
    (player.any for player in players) == [1, 1, 2]
    tiles_on_offer == 18 and count(land_offer) == 6 and count(bonus_offer) == 8 and count(character_offer) == 8
    count(extra_pile) == 13 - 1

- name: two players set up the same table, and neither adds a resource
  covers: [HEL-001, HEL-008, HEL-R13, HEL-R19]
  players: 2
  start: setup
  play: [brown_land, grey_land]
  expect: |
    (player.any for player in players) == [1, 1]
    tiles_on_offer == 18 and count(land_offer) == 6 and count(bonus_offer) == 8 and count(character_offer) == 8
    count(extra_pile) == 14 - 1

- name: the extra pile lies face down
  covers: [HEL-022]
  run: choose token in first(extra_pile, 2)
  play:
    - offered: ["extra_pile#1", "extra_pile#2"]

- name: the action piles lie face down
  covers: [HEL-009]
  run: choose tile in first(action_piles[build], 2)
  play:
    - offered: ["action_piles[build]#1", "action_piles[build]#2"]

# Looking ahead stops at a secret, so a wrong guess at one cannot be ruled out. Announced gains could be added up, so
# they are turned off here.
- name: a player knows their own bag and the others' mana, but not the others' bags
  covers: [HEL-016]
  set: {resources.vp.announced: false}
  run: |
    choose one of:
      my_bag_holds_nine: require vp == 9
      their_mana_is_nine: require p2.mana == 9
      their_bag_holds_nine: require p2.vp == 9
      no_guess: tell "{me} makes no guess."
  play:
    - offered: [their_bag_holds_nine, no_guess]

- name: the action piles and the extra pile are shuffled
  covers: [HEL-009, HEL-022]
  given: |
    let tiles = first(action_piles[build], 10)
    let lands = token for token in land_supply
  start: setup
  play: [brown_land, brown_land]
  expect: |
    first(action_piles[build], 10) != tiles
    (token for token in extra_pile) != (lands where it in extra_pile)
