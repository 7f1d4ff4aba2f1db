procedures:
  # Before the setup: the piles hold only these tiles.
  piles_of:
    takes: {small: list of level_1_tile, halves: list of half_tile}
    do: |
      remove level_1_pile where it not in small
      for when in time: remove half_piles[when] where it not in halves
  # This tile takes the place of all that I drafted, and has a delivery on each side.
  improve_with:
    takes: {tile: level_1_tile}
    do: |
      remove improvements
      move tile to improvements
      fill_one(day_1i)
      fill_one(night_1i)
  # These halves take the place of all that I drafted.
  own_halves:
    takes: {day_half: half_tile, night_half: half_tile}
    do: |
      remove improvements
      move [day_half, night_half] to improvements
      day_half.partner = night_half
  # Nine notches, both halves' among them, five of them by day. Of the tiles, four cost 2, two 3, two 4 and one 5. I
  # hold five resources of three types, and have two cards on the board to the second player's one.
  a_finished_game:
    do: |
      move [day_1a, day_1i, day_2a, day_2b, day_3i, night_1a, night_1i, night_2a, night_3i] to filled_notches
      move [day_tile_1, day_tile_2, day_tile_6, day_tile_14, day_tile_21] to delivered
      move [night_tile_1, night_tile_2, night_tile_6, night_tile_14] to delivered
      gain 3 wood, 1 stone, 1 water
      move one_wood to sky[1, 1]
      move two_wood to sky[2, 1]
      block_spaces([sky[3, 1]])

scenarios: []
