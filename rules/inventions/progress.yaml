# Aspirations, and building progress and wealth tiles.
# Aspirations are counted, not laid on the track: they take whatever room the tiles leave when they are converted.

params:
  progress_numbers: 1..7
  build_prices: {value: [3, 2, 1, 0], help: "Influence, by the number of tiles on the progress track."}
  progress_labour: {value: 1, help: "Specialists to exhaust, before neighbours and inventions."}
  wealth_labour: 2
  least_labour: {value: 0, help: What inventions cannot bring a tile's cost below (INV-R22).}

enums:
  letter: [A, B, C, D, E, F, G]

resources:
  economy_token: {label: economy token, start: 1}

state:
  aspirations: {per: player, by: discipline, start: 0}
  wild_aspirations: {per: player, start: 0}

kinds:
  society_tile: {active_in: [progress_grid]}
  progress_tile:
    parent: society_tile
    total: 63
    fields: {discipline: {type: discipline, label: type}, number: number}
  economy_tile:
    parent: progress_tile
    fields: {when_activated: effect}
    state: {activated: false}
  wealth_tile:
    parent: society_tile
    fields: {letter: letter, points: number formula}

zones:
  progress_supply: {by: discipline, contains: progress_tile}
  progress_track: {per: player, holds: society_tile, capacity: 4}

values:
  my_tiles: progress_track + progress_grid.pieces
  my_progress: {is: my_tiles where it is progress_tile, returns: list of progress_tile}
  my_wealth: {is: my_tiles where it is wealth_tile, returns: list of wealth_tile}
  new_progress:
    help: The tiles of a type in the supply that I do not have yet.
    takes: {field: discipline}
    is: |
      let owned = tile.number for tile in my_progress where tile.discipline == field
      return progress_supply[field] where it.number not in owned
  aspired_tiles: flatten(new_progress(field) for field in discipline where aspirations[field] + wild_aspirations > 0)
  may_take_wealth:
    takes: {region: map cell}
    is: region.wealth_pile is not empty and not any(tile.letter == top(region.wealth_pile).letter for tile in my_wealth)
  build_limit: own_era - 1
  labour:
    help: The Specialists to exhaust for building a tile on a space.
    takes: {tile: society_tile, space: progress_grid cell}
    is: |
      let adjacent = count(space.neighbours where it is not empty)
      if tile is wealth_tile: return wealth_labour + adjacent
      return max(least_labour, progress_labour + adjacent - count(inventions where it.discipline == tile.discipline))

actions:
  activate_tile:
    label: Activate an economy tile
    group: economy_tiles
    any_time: true
    when: not during(era_change)
    do: |
      choose tile in progress_grid.pieces where it is economy_tile and not it.activated "Put an economy token on which tile?" as "{tile}"
      pay 1 economy_token
      tile.activated = true
      tile.when_activated

procedures:
  aspire:
    takes: {field: discipline}
    do: aspirations[field] += 1
  convert_aspirations: |
    while progress_track is not full and aspired_tiles is not empty:
      choose tile in aspired_tiles "Turn an aspiration into which progress tile?"
      move tile to progress_track
      if aspirations[tile.discipline] > 0:
        aspirations[tile.discipline] -= 1
      else:
        wild_aspirations -= 1
    for field in discipline: aspirations[field] = 0
    wild_aspirations = 0

  build_progress: |
    if progress_track is empty: return
    let price = build_prices[count(progress_track)]
    may "Pay {price} influence to build up to {build_limit} of the tiles on your track?":
      pay price influence
      build_tile
      repeat min(build_limit - 1, count(progress_track)) times:
        may "Build another tile, for no more influence?": build_tile
        else: stop
      window economy_tiles "Use an economy tile before your turn ends?"
  build_tile: |
    choose tile in progress_track "Build which tile?"
    choose space in progress_grid where it is empty "Build {tile} on which space?" as "Row {space.y}, column {space.x} ({effort(labour(tile, space))})"
    move tile to space
    if space.bonus: gain space.bonus
    gain_scholars(space.scholars)
    if space.specialist: gain_specialists(space.specialist, 1)
    if tile is wealth_tile: exhaust_any(labour(tile, space))
    else: exhaust(tile.discipline, labour(tile, space))
  exhaust_any:
    takes: {number: number}
    do: |
      require count(available) >= number "It takes {number} Specialists or Scholars."
      for nth in 1..number:
        choose field in discipline "Exhaust a Specialist of which type ({nth} of {number})?" as "{field} ({count(homes[field])} at home)"
        exhaust(field, 1)
