# Shared by all the Solenia scenarios. Unless a scenario says otherwise, there are two players with no resources, and the
# giant airship is on 3,3. Row 1 is the first strip. Nothing here names a notch, as the other modes replace them.

state:
  hand_sizes: {per: player, type: list of number, start: "[]"}
  seats_in_order: {type: list of number, start: "[]"}

rules:
  note_each_turn:
    before: game.turn
    do: |
      hand_sizes = hand_sizes + [count(hand)]
      seats_in_order = seats_in_order + [seat(me)]

values:
  stored: sum(held(me, good) good for good in goods)
  lights_shown: (band.light for band in strips)
  sky_shows_the_strips: all((space.site for space in sky.rows[y]) == strips[y].sites for y in 1..5)
  my_copies:
    takes: {copies: list of airship_card}
    is: copies where it.owner == me

procedures:
  make_island:
    takes: {space: sky cell, good: resource}
    do: space.site = [wood_island, wheat_island, stone_island, water_island][position(good, [wood, wheat, stone, water])]
  make_city:
    takes: {space: sky cell, when: time}
    do: space.site = day_city if when is day else night_city
  # Every space becomes a water island, and my hand is exactly these cards.
  open_sky:
    takes: {cards: list of airship_card}
    do: |
      for space in sky: make_island(space, water)
      move hand to bottom of deck
      move cards to hand
  # The second player's cards take these spaces, but for the one that `last_turns` needs.
  block_spaces:
    takes: {spaces: list of sky cell}
    do: |
      for space in spaces: move last(players[2].deck where it is not one_water) to space
  block_the_airship:
    do: block_spaces([airship] + airship.neighbours)
  # Each player has only their hand left to play, and the second player's is one card of value 1.
  last_turns:
    do: |
      move deck to discard
      as players[2]:
        move deck to discard
        move hand to discard
        move one_water to hand

  # These tiles are all that is on display.
  display_only:
    takes: {tiles: list of delivery_tile}
    do: |
      for when in time: move display[when] to bottom of delivery_piles[when]
      for tile in tiles: move tile to display[tile.time]
  # One tile of this time is on display, and I get exactly what it costs.
  ready_to_deliver:
    takes: {when: time}
    do: |
      let tile = top(display[when])
      display_only([tile])
      gain tile.cost
  # Earlier deliveries, without their bonuses.
  fill_one:
    takes: {slot: notch}
    do: |
      move slot to filled_notches
      move top(delivery_piles[slot.row]) to delivered
  fill_row:
    takes: {when: time, number_filled: number}
    do: |
      repeat number_filled times: fill_one(lowest(free_notches where it.row == when, it.level))
  # For deliveries that are not about the notches.
  drop_the_notches:
    do: remove free_notches

scenarios: []
