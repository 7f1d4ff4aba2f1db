params:
  full_row_vp: {value: [0, 6, 7, 8], help: By row from the top.}
  set_vp:
    value: [5, 5, 6, 7]
    help: By row from the top, where its villagers make all four goods. The numbers are printed; their direction is a guess.
    stand_in: true
  order_vp: 2

values:
  is_built_up:
    takes: {row: town_row}
    is: all(plot is not empty for plot in plots_of(row))
  makes_every_good:
    takes: {row: town_row}
    is: all(sum(person.produces for person in housing[row])[what] > 0 for what in good)

scoring:
  lines:
    coins: coin
    full_rows: sum(full_row_vp[position(row, town_row)] for row in town_row where is_built_up(row))
    villager_sets: sum(set_vp[position(row, town_row)] for row in town_row where makes_every_good(row))
    buildings: sum(tile.points for tile in town.pieces)
    quests: sum(card.vp + card.end_points for card in played_quests)
    orders: order_vp * count(fulfilled_orders)
  tie_breaks:
    experience_and_books: {label: XP and books, is: experience + book}
    hearts: heart
