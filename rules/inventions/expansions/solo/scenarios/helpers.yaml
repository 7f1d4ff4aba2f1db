# `solo_table` is the base game's `known_table`, with both bots in region 7, so that they look at region 1 first. The player
# owns Agriculture, Chronos Pottery and Hephaestus Herding. Each bot has 29 citizens in reserve.

values:
  bot_progress:
    takes: {who: player, field: discipline}
    is: (tile.number for tile in who.bot_tiles where tile.discipline == field)
  tiles_showing_vp: count(every(knowledge_tile) where it.shows_vp)

procedures:
  solo_table:
    do: |
      known_table
      turn_order = [chronos, players[1], hephaestus]
      chronos.pawn = map[region_7]
      hephaestus.pawn = map[region_7]
  # Hephaestus is about to draw this card, in this round of the era.
  next_card:
    takes: {card: action_card, n: number}
    do: |
      round_of_era = n
      move card to action_deck
      move first(action_deck, n - 1) to played_cards
  # I have no points and no distinction.
  blank_record:
    do: |
      remove private_goals
      lay_idea(bread, map[region_1], me)
  # 2 distinction points.
  ten_inventions:
    do: own_inventions(first(every(idea) where it.era <= 2 and it != bread, 10))
  # A full grid with 7 culture tiles: 3 distinction points.
  cultured_grid:
    do: |
      on_grid(culture, 1..7)
      on_grid(technology, 1..5)
  # Between them, the bots have 10 VP, 3 inventions, 2 progress tiles and 1 wealth tile.
  bot_hoard:
    do: |
      hephaestus.vp = 10
      as hephaestus: own_inventions([barter, flute])
      as chronos: own_inventions([spear])
      move supplied(culture, 1) to hephaestus.bot_tiles
      move supplied(culture, 1) to chronos.bot_tiles
      move top(map[region_1].wealth_pile) to chronos.bot_tiles
