# The action "build": temples, and the twelve buildings of the city board.

params:
  bazaar_mana: {value: 3, help: The most mana that the Magic Bazaar takes.}
  bazaar_vp: {value: 4, help: The VP that it gives for each.}
  land_office_tokens: 2

kinds:
  card:
    help: What buildings and characters share.
    fields:
      cost: bundle
      sun_steps: {type: number, default: 0, label: sun range gained}
      mana: {type: number, default: 0, label: mana gained}
  building:
    parent: card
    fields:
      vp: {type: number, label: VP at the end}
      when_built: effect
    active_in: [city]

zones:
  plans: {label: unbuilt buildings, per: player, contains: building}
  city: {per: player, holds: building}

values:
  temples: count(tokens where it.temple)
  temple_cost: temples + 1
  temple_mana: temples + 1

actions:
  build:
    group: bonus
    do: |
      choose one of "Build what?":
        temple "A temple: pay {temple_cost any}, gain {temple_mana} mana": build_temple
        building "A building of your city": build_building

procedures:
  build_temple: |
    [site] choose token in tokens where not it.temple "Build the temple on which token, losing what is left on it?" as "{token}: {temple_points(token)} VP when lit"
    [cost] pay temple_cost any
    lose token.resources from token
    gain temple_mana mana
    token.temple = true
  build_building: |
    [pick] choose building in plans "Build which building?"
    [cost] pay building.cost
    move building to city
    collect(building)
    building.when_built
  collect:
    takes: {card: card}
    do: |
      gain card.sun_steps sun_range
      gain card.mana mana

components:
  building:
    observatory: {label: Observatory, cost: 1 black, sun_steps: 3, vp: 3}
    sanctuary: {label: Sanctuary, cost: 1 brown + 1 green, mana: 4, vp: 3}
    solarium: {label: Solarium, cost: 1 grey, sun_steps: 2, vp: 1}
    sun_church: {label: Sun Church, cost: 1 green, mana: 2, vp: 2}
    power_plant:
      label: Power Plant
      text: Your sun moves any distance, but its revolutions score nothing.
      cost: 1 blue
      mana: 1
      vp: 2
      when_built: sun_range = sun_track_top
      abilities:
        any_distance: {modify: sun_reach, set: unlimited}
        no_revolutions: {modify: revolution_points, at_most: 0}
    magic_bazaar:
      label: Magic Bazaar
      text: At once, you may trade up to 3 mana for 4 VP each.
      cost: 2 any
      vp: 1
      when_built: |
        choose n in 0..bazaar_mana "Trade how much mana?" as "{n} mana for {bazaar_vp * n} VP"
        pay n mana
        gain bazaar_vp * n vp
    town_council:
      label: Town Council
      text: Each lit temple scores 3 more VP.
      cost: 1 brown, 1 grey
      sun_steps: 1
      vp: 2
      ability: {modify: temple_points, add: 3}
    warehouse:
      label: Warehouse
      text: A lit land with one resource gets a second.
      cost: 1 black, 1 blue
      vp: 3
      ability: {modify: production_limit, set: 2}
    citadel:
      label: Citadel
      text: Every temple costs one resource.
      cost: 1 black or 1 blue
      vp: 2
      ability: {modify: temple_cost, set: 1}
    land_office:
      label: Land Office
      text: At once, place the bottom two tokens of the extra pile.
      cost: 1 brown, 1 any
      vp: 2
      when_built: |
        let drawn = first(extra_pile, land_office_tokens)
        reveal drawn
        for token in drawn in any order "Place which token first?":
          stock(token)
          if possible:
            place_token(token)
          else:
            discard_token(token)
    watchtower:
      label: Watchtower
      text: A revolution scores 10 VP.
      cost: 1 black, 1 blue
      mana: 1
      vp: 2
      ability: {modify: revolution_points, set: 10}
    palace:
      label: Palace
      text: At once, take a bonus action.
      cost: 1 green, 1 any, 1 grey
      sun_steps: 1
      mana: 1
      vp: 2
      when_built: bonus_action
