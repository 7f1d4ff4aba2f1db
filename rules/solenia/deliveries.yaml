# Deliveries, and the notches of the player board.

params:
  display_size: 4 if player_count == 4 else 3
  full_rows_deliver: {value: true, help: Whether a player with no free notch in its row may still take a tile (SOL-R14).}

kinds:
  delivery_tile:
    total: 48
    fields: {time: time, cost: bundle, stars: number}
    back: [time]
  notch:
    fields: {row: time, level: number, when_filled: effect}
    active_in: [filled_notches]

zones:
  delivery_piles: {by: time, contains: delivery_tile, seen_by: nobody}
  display: {by: time, holds: delivery_tile}
  delivered: {per: player, holds: delivery_tile}
  free_notches: {per: player, contains: notch}
  filled_notches: {per: player, holds: notch}

values:
  filled:
    takes: {row: time, level: number}
    is: count(filled_notches where it.row == row and it.level == level)
  is_within_reach:
    help: A level never has more filled notches than the one below it.
    takes: {notch: notch}
    is: notch.level == 1 or filled(notch.row, notch.level) < filled(notch.row, notch.level - 1)

procedures:
  deliver:
    takes: {time: time}
    do: |
      [pick] choose tile in display[time] "Make which {time} delivery?"
      [cost] pay tile.cost
      move tile to delivered
      draw 1 from delivery_piles[time] to display[time]
      if any(notch.row == time for notch in free_notches):
        choose notch in free_notches where it.row == time and is_within_reach(it) "Put the tile in which notch?"
        move notch to filled_notches
        notch.when_filled
      else: require full_rows_deliver "That row of notches is full."

components:
  notch:
    day_1: {row: day, level: 1, when_filled: gain 1 wood, text: Gain 1 wood.}
    day_2: {row: day, level: 2, when_filled: gain 1 wheat, text: Gain 1 wheat.}
    day_3: {row: day, level: 3, when_filled: gain 1 wood or 1 wheat, text: Gain 1 wood or 1 wheat.}
    day_4: {row: day, level: 4, when_filled: gain 1 wood + 1 wheat, text: Gain 1 wood and 1 wheat.}
    day_5: {row: day, level: 5, when_filled: gain 5 star, text: Gain 5 stars.}
    day_6: {row: day, level: 6, when_filled: gain 5 star, text: Gain 5 stars.}
    night_1: {row: night, level: 1, when_filled: gain 1 stone, text: Gain 1 stone.}
    night_2: {row: night, level: 2, when_filled: gain 1 water, text: Gain 1 water.}
    night_3: {row: night, level: 3, when_filled: gain 1 stone or 1 water, text: Gain 1 stone or 1 water.}
    night_4: {row: night, level: 4, when_filled: gain 1 stone + 1 water, text: Gain 1 stone and 1 water.}
    night_5: {row: night, level: 5, when_filled: gain 5 star, text: Gain 5 stars.}
    night_6: {row: night, level: 6, when_filled: gain 5 star, text: Gain 5 stars.}
