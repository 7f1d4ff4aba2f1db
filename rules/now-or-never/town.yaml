# Building, and the villagers who live in the town.

params:
  starting_row: {value: 4, help: "The star row, counted from the top."}
  room_per_building: 1
  villager_row_size: 6

enums:
  town_row: [row_1, row_2, row_3, row_4]

kinds:
  building:
    fields:
      price: number
      beds: {type: number, default: 0}
      books: {type: number, default: 0, help: Gained when it is built.}
      produces: {type: bundle, default: 0}
      points: {type: number formula, default: 0}
    active_in: [town]
  villager: {total: 60, fields: {produces: bundle}}

zones:
  villager_pile: {contains: villager, seen_by: nobody}
  villager_row: {holds: villager}
  unhoused: {per: player, holds: villager}
  housing: {per: player, by: town_row, holds: villager}

boards:
  building_grid: {per: player, shape: square, width: 5, height: 4, holds: building}

values:
  plots_of:
    takes: {row: town_row}
    is: town.rows[position(row, town_row)]
  spare_beds:
    takes: {row: town_row}
    is: sum(room_per_building + tile.beds for tile in flatten(plots_of(row))) - count(housing[row])
  adjacent_buildings:
    takes: {tile: building}
    is: town.pieces where tile.cell in it.cell.neighbours
  building_price: {takes: {tile: building, plot: town cell}, is: tile.price + plot.surcharge}
  buildable_tiles: |
    if town.occupied is empty:
      return building_grid.pieces where count(it.cell.neighbours) < 4
    return building_grid.pieces where any(side is empty for side in it.cell.neighbours)
  open_plots: |
    if town.occupied is empty:
      return town where it.y == starting_row
    return border(town.occupied)

procedures:
  build: |
    if all(building_price(tile, plot) > coins_at_hand for tile in buildable_tiles for plot in open_plots): return
    may choose tile in buildable_tiles "You have {coin} coins. Build which tile?" as "{tile}":
      choose plot in open_plots "Build {tile} on which plot?" as "In {whereabouts(plot)}, for {building_price(tile, plot) coin}"
      [price] pay building_price(tile, plot) coin
      move tile to plot
      gain plot.bonus + tile.books book
    else "Build nothing": return
  swap_tiles: |
    may choose tile in building_grid.pieces "Swap two tiles of your grid? Pick the first." as "{tile}":
      choose other in building_grid.pieces where it != tile "Swap {tile} with which tile?" as "{other}"
      let gap = tile.cell
      move tile to other.cell
      move other to gap
    else "Swap nothing": return

  gain_villagers:
    takes: {wanted: number}
    do: |
      repeat wanted times: gain_villager
  gain_villager: |
    if villager_row is not empty:
      choose person in villager_row "Take which villager?"
      take_villager(person, unhoused)
  take_villager:
    takes: {person: villager, destination: zone}
    do: |
      move person to destination
      if villager_row is empty: fill_villager_row
  fill_villager_row: draw villager_row_size - count(villager_row) from villager_pile to villager_row
  lodge:
    takes: {person: villager}
    do: |
      let with_room = town_row where spare_beds(it) > 0 and person not in housing[it]
      choose row in with_room "House {person} in which row, counting from the top?" as "{row}, with room for {spare_beds(row)}"
      move person to housing[row]
