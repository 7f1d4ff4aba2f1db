# Shared by all the Origins scenarios. Most begin with `bare_table`, which undoes whatever the setup dealt:
#   - nobody has a resource or a die, and each player has 2 bases and their Archon;
#   - sites 1 to 5 have the red (military), purple (build), blue (temple), orange (Speaker) and yellow (resource) tiles;
#   - the citizen offer is a red 1, purple 2, blue 3, orange 4 and yellow 5, for 0, 1, 1, 2 and 3 Wisdom;
#   - every Speaker on offer is a 3, and the floor stock has 2 of each colour;
#   - the market is empty, and its slots cost 0, 1, 2, 2 and 3 Wisdom;
#   - the only district card is district_45 (yellow red / red yellow), with its 2 Gold.
# The zodiac cards stay on the temples, where they do nothing. `deal` replaces them.

state:
  seats_in_order: {type: list of number, start: "[]"}

rules:
  note_each_turn:
    before: action_phase.turn
    do: seats_in_order = seats_in_order + [seat(me)]

values:
  # The tiles in the stacks. A scenario names one as `spare where it is NAME`.
  spare: flatten(stacks[shade] for shade in colour)
  goods: (stone stone, food food, wisdom wisdom, gold gold)
  my_dice: every(citizen) where it in ready or it in visiting
  pips:
    takes: {shade: colour}
    is: sum(one.value for one in my_dice where one.colour == shade)
  offer_colours: one.colour for one in citizen_offer.pieces
  offer_values: one.value for one in citizen_offer.pieces
  market_colours: one.colour for one in market.pieces
  motherships: one.mothership for one in sites
  cards_held: card for card in zodiac
  strength: army.cell.x
  steps: marker_on(which).cell.x for which in temple
  army_stack:
    takes: {space: number}
    is: one.owner for one in military[space]

procedures:
  bare_table:
    do: |
      for player in players:
        as player:
          holding(0)
          for one in my_dice: put_back(one)
      for one in citizen_offer.pieces: put_back(one)
      for n in 1..5: offer_citizen([red, purple, blue, orange, yellow][n], n, n)
      for one in speaker_offer: one.value = 3
      for one in market.pieces: move one to stacks[one.colour]
      for shade in colour: floor_stock[shade] = 2
      lay_bonuses([military_bonus, build_bonus, temple_bonus, speaker_bonus, resource_bonus])
      show_cards([district_45])
  holding:
    takes: {wanted: bundle}
    do: |
      stone = wanted.stone
      food = wanted.food
      wisdom = wanted.wisdom
      gold = wanted.gold
  lay_bonuses:
    takes: {wanted: list of bonus_tile}
    do: |
      for one in sites: move one.bonus to bonus_tiles
      for n in 1..5: move wanted[n] to sites[n].bonus
  show_cards:
    takes: {wanted: list of district_card}
    do: |
      for card in district_cards: card.gold = 0
      remove district_cards
      move wanted to district_cards
      for card in wanted: card.gold = 2

  put_back:
    takes: {one: citizen}
    do: |
      move one to supply[one.colour]
      one.owner = none
  offer_citizen:
    takes: {shade: colour, face: number, slot: number}
    do: |
      for one in citizen_offer[slot]: put_back(one)
      top(supply[shade]).value = face
      move top(supply[shade]) to citizen_offer[slot]
  # An unused Strategist, with a further base if it needs one.
  give:
    takes: {shade: colour, face: number}
    do: |
      top(supply[shade]).value = face
      move top(supply[shade]) to ready
      bases = max(bases, count(my_dice))
  give_used:
    takes: {shade: colour, face: number}
    do: |
      give(shade, face)
      move top(ready) to visiting
  give_speaker:
    takes: {face: number}
    do: |
      top(speaker_offer).value = face
      move top(speaker_offer) to ready
  give_advisors:
    takes: {shades: list of colour}
    do: |
      for shade in shades:
        top(supply[shade]).value = 6
        move top(supply[shade]) to advisors
  give_seated:
    takes: {shade: colour, face: number, corner: city cell}
    do: |
      top(supply[shade]).value = face
      top(supply[shade]).district = corner
      move top(supply[shade]) to seats

  # Tiles arrive without being paid for or activated.
  put:
    takes: {copies: list of market_building, spot: city cell}
    do: move first(copies) to spot
  sell:
    takes: {copies: list of market_building, slot: number}
    do: move first(copies) to market[slot]
  # Runs a building's ability, without asking whether to.
  use_at:
    takes: {spot: city cell}
    do: spot.top.effect
  # The same, for a new building to the right of the Agora.
  use:
    takes: {copies: list of market_building}
    do: |
      put(copies, city[1, 0])
      use_at(city[1, 0])
  put_farm:
    takes: {copies: list of market_building, spot: city cell}
    do: |
      put(copies, spot)
      flip spot.top
  # Farms whose backs do not matter. They come from the fullest stack.
  put_farms:
    takes: {spots: list of city cell}
    do: |
      for spot in spots: put_farm(stacks[highest(colour, count(stacks[it]))], spot)
  # Completes the district at 0,0 with two Farms.
  plain_district:
    do: put_farms([city[1, 0], city[1, 1]])

  march_to:
    takes: {space: number}
    do: move army to military[space]
  stand_on:
    takes: {which: temple, level: number}
    do: move marker_on(which) to temple_tracks[which][level]
  # The cards of the Forest, the Mountain and the Sea.
  deal:
    takes: {wanted: list of zodiac}
    do: |
      remove temple_cards
      move wanted to temple_cards
      for n in 1..3: zodiac_card[temple[n]] = wanted[n]
  hold:
    takes: {card: zodiac}
    do: move card to zodiac

scenarios: []
