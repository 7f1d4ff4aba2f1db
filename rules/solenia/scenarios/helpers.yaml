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
  lights_shown: (band.back_light if band.is_flipped else band.front_light for band in strips)
  sky_shows_the_strips:
    is: |
      for y in 1..5:
        let band = strips[y]
        if (site.yields for site in sky.rows[y]) != (band.back if band.is_flipped else band.front): return false
        for site in sky.rows[y]:
          let cities = band.back_cities if band.is_flipped else band.front_cities
          if site.city != (cities if site.yields == star else none): return false
      return true
  my_copies:
    takes: {copies: list of airship_card}
    is: copies where it.owner == me

procedures:
  make_island:
    takes: {site: sky cell, good: resource}
    do: |
      site.yields = good
      site.city = none
  make_city:
    takes: {site: sky cell, when: time}
    do: |
      site.yields = star
      site.city = when
  # Every space becomes a water island, and my hand is exactly these cards.
  open_sky:
    takes: {cards: list of airship_card}
    do: |
      for site in sky: make_island(site, water)
      move hand to bottom of deck
      move cards to hand
  # The second player's cards take these spaces, but for the one that `last_turns` needs.
  block_spaces:
    takes: {sites: list of sky cell}
    do: |
      for site in sites: move last(players[2].deck where it is not one_water) to site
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
