# Constructing, Farms, districts and towers.

params:
  city_radius: {value: 12, help: How far a city can grow from its Agora in any direction.}

state:
  floor_stock: {by: colour, start: 0}
  towers: {per: player, by: colour, start: 1}

kinds:
  tile:
    fields:
      colour: {type: maybe colour, help: Grey tiles and Farms have none.}
      start_row: {type: maybe number, help: Where a starting tile lies.}
    back: [colour]
  farm_tile:
    parent: tile
    state:
      reverse: {type: market_building, label: back of}
  building:
    parent: tile
    fields:
      effect: effect
      always_activates: {type: truth, default: false, help: In a district closed with a die of any colour.}
    active_in: [city]
  market_building:
    parent: building
    total: 75
    fields:
      cost: {type: number, label: Stone}
  district_card:
    fields:
      pattern: {type: list of maybe colour, help: "Row by row, with `none` for a grey cell."}
      first_vp: {type: number, label: VP the first time}
      later_vp: {type: number, label: VP later}
      towers: list of colour
    state:
      gold: 0
      scored_by: {type: list of player}

components:
  tile:
    palace: {label: Palace, start_row: 1}
  farm_tile:
    farm: {label: Farm, copies: count(colour) * 15}

zones:
  stacks: {by: colour, contains: market_building, seen_by: nobody}
  farm_stock: {contains: farm}
  turned_over: {holds: market_building, help: The tiles that lie in cities as Farms.}
  district_deck: {contains: district_card}
  district_cards: {holds: district_card}
  starting_tiles: {per: player, contains: [agora, palace], holds: tile}
  seats: {label: seats of power, per: player, holds: citizen}

boards:
  city: {per: player, shape: square, radius: city_radius, holds: tile, capacity: 1}

values:
  buildable: market.pieces
  slot_price:
    takes: {tile: market_building}
    is: first(market where tile in it).price or 0
  buildings:
    takes: {shade: colour}
    is: count(city.pieces where it.colour == shade)
  farms: {is: city.pieces where it is farm_tile, returns: list of farm_tile}
  district:
    takes: {corner: city cell}
    is: flatten(block(corner, 2, 2))
  open_districts: |
    corner in city.occupied
    where count(district(corner)) == 4 and not any(die.district == corner for die in seats)

actions:
  close_district:
    label: Close a district
    group: main
    do: |
      choose corner in open_districts "Close the district that has which tile at its top left?"
      choose die in unused_strategists "Seat which Strategist?"
      seat_die(die, corner)
      score_district(corner)
      let woken = district(corner) where it.colour == die.colour or it.always_activates
      for tile in woken in any order "Activate which building next?":
        activate(tile)
  raise_tower:
    label: Raise a tower
    group: main
    do: |
      choose shade in colour where floor_stock[it] > 0 "Raise which tower?"
      [cost] pay towers[shade] gold
      floor_stock[shade] -= 1
      towers[shade] += 1

procedures:
  construct: |
    [pick] choose tile in buildable "Construct which tile?"
    choose one of "Which side up?":
      building "The {tile}, for {slot_price(tile) wisdom + tile.cost stone}":
        [slot_price] pay slot_price(tile) wisdom
        [cost] pay tile.cost stone
        choose cell in border(city.occupied) "Put it where?"
        take_tile(tile, cell)
        activate_new(tile)
      farm "A Farm, for nothing":
        choose cell in border(city.occupied) "Put it where?"
        take_tile(tile, turned_over)
        top(farm_stock).reverse = tile
        move top(farm_stock) to cell
  take_tile:
    takes: {tile: market_building, destination: zone}
    do: |
      move tile to destination
      slide market
      refill_market(tile.colour)
  refill_market:
    help: The market holds one tile of each colour, while its stack lasts.
    takes: {shade: colour}
    do: |
      if not any(tile.colour == shade for tile in market.pieces):
        draw 1 from stacks[shade] to first(market where it is empty)
        reveal top(stacks[shade])
  activate_new:
    takes: {tile: building}
    do: activate(tile)
  activate:
    takes: {tile: building}
    do: |
      may "Activate the {tile}?":
        tile.effect
  seat_die:
    takes: {die: citizen, corner: city cell}
    do: |
      move die to seats
      die.district = corner
  score_district:
    takes: {corner: city cell}
    do: |
      let colours = tile.colour for tile in district(corner)
      if possible:
        choose card in district_cards where matches(colours, it.pattern) "Score which district card?"
        [points] gain (card.later_vp if me in card.scored_by else card.first_vp) vp
        card.scored_by += [me]
        gain card.gold gold
        card.gold = 0
