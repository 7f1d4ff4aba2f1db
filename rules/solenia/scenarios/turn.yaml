- name: turns go clockwise from the first seat until each player has played sixteen cards
  covers: [SOL-014, SOL-019, SOL-021, SOL-065, SOL-R05]
  players: 3
  play: [{pick_first_until: false}]
  over: true
  expect: |
    seats_in_order == flatten([1, 2, 3] for n in 1..16)
    all(player.hand_sizes == (3 for n in 1..14) + [2, 1] for player in players)
    all(player.hand is empty and player.deck is empty for player in players)

- name: a player must play one card from their hand, and cannot pass
  covers: [SOL-020, SOL-R05]
  given: |
    open_sky([one_wood, one_water, two_wood])
    let next_card = top(deck)
  play:
    - {asked: p1, offered: [play_card], pick: play_card}
    - {offered: [one_wood, one_water, two_wood], pick: one_wood}
    - "3,2"
    - asked: p2
  expect: |
    sky.pieces == [one_wood] and one_wood.cell == sky[3, 2]
    count(hand) == 3 and next_card in hand

- name: a first card goes on the airship's space or orthogonally beside it
  covers: [SOL-023, SOL-024, SOL-R01, SOL-R10]
  given: open_sky([one_wood])
  play:
    - play_card
    - one_wood
    - {offered: ["3,3", "3,2", "2,3", "4,3", "3,4"], refused: ["2,2", "3,1"], pick: "3,3"}
  expect: one_wood.cell == airship and stored == 1 water

- name: a space that holds anyone's card is refused, even the airship's
  covers: [SOL-022, SOL-R10]
  given: |
    open_sky([one_wood])
    block_spaces([sky[3, 3], sky[3, 2]])
    move two_wood to sky[2, 3]
    wood = 3
  play:
    - play_card
    - one_wood
    - refused: ["3,3", "3,2", "2,3"]

- name: a player's own cards give adjacency, without wrapping round, and an opponent's give none
  covers: [SOL-023, SOL-R01]
  given: |
    open_sky([one_wood])
    move two_wood to sky[1, 1]
    block_spaces([sky[5, 5]])
  play:
    - play_card
    - one_wood
    - offered: ["2,1", "1,2", "3,3", "3,2", "2,3", "4,3", "3,4"]
      refused: ["4,5", "5,4", "5,1", "1,5"]

- name: a player who is shut out discards any card, advances the airship and does nothing else
  covers: [SOL-026, SOL-027, SOL-R06]
  given: |
    open_sky([one_wood, two_wood, zero_stone_wheat])
    block_the_airship
    let rear = first(strips)
  play:
    - {offered: [discard_card], refused: [play_card], pick: discard_card}
    - {offered: [one_wood, two_wood, zero_stone_wheat], pick: two_wood}
    - asked: p2
  expect: |
    two_wood in discard and count(hand) == 3
    goods == 0 and star == 0 and my_copies(sky.pieces) is empty
    last(strips) == rear and airship == sky[3, 3]

- name: an advance by discarding expels cards, and the discarding player's pay too
  covers: [SOL-026, SOL-R07]
  given: |
    open_sky([two_wood])
    move one_wood to sky[1, 1]
    block_spaces([sky[2, 1], sky[1, 2]])
    block_the_airship
  play: [discard_card, two_wood, {asked: p2}]
  expect: stored == 1 wood and one_wood in discard

- name: a player who is shut out but has resources may extend or discard
  covers: [SOL-026, SOL-R06]
  given: |
    open_sky([one_wood])
    block_the_airship
    wood = 1
  play:
    - offered: [play_card, discard_card]

- name: discarding is refused while the airship's own space is free
  covers: [SOL-024, SOL-026, SOL-R06]
  given: |
    open_sky([one_wood])
    block_spaces(airship.neighbours)
  play:
    - {refused: [discard_card], pick: play_card}

- name: discarding is refused while a space beside the player's own card is free
  covers: [SOL-026, SOL-R06]
  given: |
    open_sky([one_wood])
    block_the_airship
    move two_wood to sky[1, 1]
  play:
    - {refused: [discard_card], pick: play_card}

- name: a free city that the player cannot supply does not prevent discarding
  covers: [SOL-026, SOL-R06]
  given: |
    open_sky([one_wood])
    block_spaces(airship.neighbours)
    make_city(airship, day)
  play:
    - {refused: [play_card], pick: discard_card}

- name: a free city that the player can supply prevents discarding
  covers: [SOL-026, SOL-R06]
  given: |
    open_sky([one_wood])
    block_spaces(airship.neighbours)
    make_city(airship, day)
    ready_to_deliver(day)
  play:
    - {refused: [discard_card], pick: play_card}

- name: a stone and a wood carry a card over two spaces from the player's own card
  covers: [SOL-028, SOL-030, SOL-031, SOL-X01]
  given: |
    open_sky([one_wood])
    move two_wood to sky[2, 5]
    gain 1 wood, 1 wheat, 1 stone
  play:
    - play_card
    - one_wood
    - "5,5"
    - {offered: [wood, wheat], pick: wood}
    - {offered: [wheat, stone], pick: stone}
    - asked: p2
  expect: one_wood.cell == sky[5, 5] and stored == (1 wheat, 1 water) and p2.goods == 0

- name: one resource reaches two steps from the airship, round a corner too, and no further
  covers: [SOL-028, SOL-R02, SOL-R03]
  given: |
    open_sky([two_wood])
    wood = 1
    star = 5
  play:
    - play_card
    - two_wood
    - offered: ["3,1", "2,2", "3,2", "4,2", "1,3", "2,3", "3,3", "4,3", "5,3", "2,4", "3,4", "4,4", "3,5"]
      pick: "2,2"
  expect: stored == 2 water and star == 5

- name: occupied spaces in between cost the same as free ones
  covers: [SOL-029]
  given: |
    open_sky([one_wood])
    block_spaces([sky[3, 2], sky[2, 2], sky[2, 3], sky[1, 3], sky[3, 1]])
    wood = 5
  play: [play_card, one_wood, "1,1"]
  expect: stored == (2 wood, 1 water)

- name: a journey is priced from the nearest origin
  covers: [SOL-028, SOL-R02]
  given: |
    open_sky([one_wood])
    move two_wood to sky[1, 3]
    move two_wheat to sky[5, 5]
    wood = 5
  play: [play_card, one_wood, "1,1"]
  expect: stored == (4 wood, 1 water)

- name: a card of value 2 on a wood island gives two wood
  covers: [SOL-025, SOL-032, SOL-X02]
  given: |
    open_sky([two_water])
    make_island(sky[3, 2], wood)
    wheat = 1
  play: [play_card, two_water, "3,2"]
  expect: stored == (2 wood, 1 wheat) and star == 0 and delivered is empty

- name: a card of value 1 on a stone island gives one stone
  covers: [SOL-025, SOL-032]
  given: |
    open_sky([one_wood])
    make_island(sky[3, 2], stone)
  play: [play_card, one_wood, "3,2"]
  expect: stored == 1 stone

- name: a card of value 0 on an island gives nothing
  covers: [SOL-032]
  given: open_sky([zero_stone_wheat])
  play: [play_card, zero_stone_wheat, "3,2"]
  expect: goods == 0 and star == 0

- name: a player may keep eight resources, but not nine
  covers: [SOL-033]
  given: |
    open_sky([two_wood])
    water = 7
  play: [play_card, two_wood, "3,2", {asked: p2}]
  expect: water == 8

- name: a player over the limit takes the gain, then discards old or new resources down to it
  covers: [SOL-033, SOL-034, SOL-R13]
  set: {storage_limit: 4}
  given: |
    open_sky([two_wood])
    gain 3 wood, 1 stone, 20 star
  play:
    - play_card
    - two_wood
    - "3,2"
    - {asked: p1, pick: wood}
    - {asked: p1, offered: [wood, stone, water], pick: water}
    - asked: p2
  expect: stored == (2 wood, 1 stone, 1 water) and star == 20

- name: one card fills a space
  covers: [SOL-022]
  given: block_spaces([sky[1, 1]])
  expect: sky[1, 1] is full and sky[1, 2] is not full

- name: by a param, a journey goes straight, and is priced from the nearest origin in line
  covers: [SOL-R02]
  set: {journeys_may_turn: false}
  given: |
    open_sky([one_wood])
    move two_wood to sky[1, 1]
    wood = 5
  play:
    - play_card
    - one_wood
    - {refused: ["2,2", "4,4"], pick: "4,3"}
  expect: stored == (5 wood, 1 water)

- name: by a param, a straight journey is paid for although another card lies nearer round a corner
  covers: [SOL-R02]
  set: {journeys_may_turn: false}
  given: |
    open_sky([one_wood])
    move two_wood to sky[1, 1]
    move two_wheat to sky[4, 2]
    wood = 5
  play: [play_card, one_wood, "5,1"]
  # Three spaces lie between 1,1 and 5,1.
  expect: stored == (2 wood, 1 water)

- name: with diagonal steps, all eight spaces round the airship are adjacent
  covers: [SOL-R01]
  set: {boards.sky.diagonals: true}
  given: open_sky([one_wood])
  play:
    - play_card
    - one_wood
    - offered: ["2,2", "3,2", "4,2", "2,3", "3,3", "4,3", "2,4", "3,4", "4,4"]
