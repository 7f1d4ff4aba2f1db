# Constructing, Farms, districts and towers.

params:
  city_radius: {value: 12, stand_in: true, help: How far a city can grow from its Agora in any direction.}
  districts_may_overlap: {value: true, help: Whether a tile can be in several closed districts (ORI-R32).}

enums:
  tile_face: [front, farm]

state:
  floor_stock: {by: colour, type: number}
  towers: {per: player, by: colour, start: 1}

kinds:
  tile:
    fields:
      colour: {type: maybe colour, help: Grey tiles and Farms have none.}
      start_row: {type: maybe number, help: Where a starting tile lies.}
    back: [colour]
  building:
    parent: tile
    fields:
      effect: effect
      always_activates: {type: truth, default: false, help: In a district closed with a die of any colour.}
    state: {newly_built: false}
    active_in: [city]
  market_building:
    parent: building
    total: 75
    faces: tile_face
    by_face:
      farm: {label: Farm, text: No colour and no ability., colour: none, cost: 0}
    active_when: self.face is front
    fields: {cost: {type: number, label: stone}}
  district_card:
    fields:
      pattern: {type: list of maybe colour, help: "Row by row, with `none` for a grey cell."}
      first_vp: {type: number, label: VP the first time}
      later_vp: {type: number, label: VP later}
      towers: list of colour
    state: {gold: 0, scored_by: {type: list of player}}

components:
  tile:
    palace: {label: Palace, start_row: 1}

zones:
  stacks: {by: colour, contains: market_building, seen_by: nobody}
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
  stone_price:
    takes: {tile: market_building}
    is: tile.cost
  farms: {is: city.pieces where it.face == farm, returns: list of market_building}
  buildings:
    takes: {shade: colour}
    is: count(city.pieces where it.colour == shade)
  district_colours:
    takes: {corner: city cell}
    is: tile.colour for tile in district(corner)
  district:
    takes: {corner: city cell}
    is: flatten(block(corner, 2, 2))
  open_districts: |
    corner in city.occupied
    where count(district(corner)) == 4 and not any(blocks(die.district, corner) for die in seats)
  blocks:
    takes: {closed: city cell, corner: city cell}
    is: closed == corner if districts_may_overlap else any(tile in district(closed) for tile in district(corner))
  woken:
    help: The buildings that are activated when a die closes a district.
    takes: {corner: city cell, die: citizen}
    is: district(corner) where it.colour == die.colour or it.always_activates
  matching_cards:
    takes: {corner: city cell}
    is: district_cards where matches(district_colours(corner), it.pattern)
  card_points:
    takes: {card: district_card}
    is: card.later_vp if me in card.scored_by else card.first_vp

actions:
  close_district:
    label: Close a district
    group: main
    do: |
      choose corner in open_districts "Close which district?" as "{district(corner)}: {pattern_words(corner)}"
      choose die in unused_strategists "Seat which Strategist for good?" as "{die} (value {die.value}), {activation_words(corner, die)}"
      seat_die(die, corner)
      score_district(corner)
      for tile in woken(corner, die) in any order "Activate which building next?":
        activate(tile)
  raise_tower:
    label: Raise a tower
    group: main
    do: |
      choose shade in colour where floor_stock[it] > 0 "Raise which tower?" as "{shade}, to {towers[shade] + 1} floors, for {towers[shade] gold}"
      [cost] pay towers[shade] gold
      floor_stock[shade] -= 1
      towers[shade] += 1

procedures:
  construct: |
    [pick] choose tile in buildable "Construct which tile (as a Farm, any is free)?" as "{tile_words(tile)}, for {slot_price(tile) wisdom + stone_price(tile) stone}"
    choose one of "Which side up?":
      building "The {tile}, for {slot_price(tile) wisdom + stone_price(tile) stone}":
        [slot_price] pay slot_price(tile) wisdom
        [cost] pay stone_price(tile) stone
        choose cell in border(city.occupied) "Put the {tile} where in your city?"
        take_tile(tile, cell)
        activate_new(tile)
      farm "A Farm, for nothing":
        choose cell in border(city.occupied) "Put the Farm where in your city?"
        take_tile(tile, cell)
        flip tile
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
        fill first(market where it is empty, 1) from stacks[shade]
        reveal top(stacks[shade])
  activate_new:
    takes: {tile: building}
    do: |
      tile.newly_built = true
      activate(tile)
      tile.newly_built = false
  activate:
    takes: {tile: building}
    do: |
      may "Activate the {tile}?": tile.effect
  seat_die:
    takes: {die: citizen, corner: city cell}
    do: |
      move die to seats
      die.district = corner
  score_district:
    takes: {corner: city cell}
    do: |
      if possible:
        choose card in matching_cards(corner) "Score which district card?" as "{card}, for {card_points(card) vp + card.gold gold}"
        [points] gain card_points(card) vp
        card.scored_by += [me]
        gain card.gold gold
        card.gold = 0
