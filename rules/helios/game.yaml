format: 2
game:
  id: helios
  title: Helios
  players: 2..4
  summary: Grow a territory of hexes, build temples and a city, and send your sun round them.
  credits: Martin Kallenborn and Matthias Prinz; published by Hans im Glück. This pack is unofficial.

params:
  first_seat: {value: 0, in_scenarios: 1, help: "Who starts; with 0, it is drawn."}
  rounds: 3 if player_count == 3 else 4
  turns_per_round: 6 if player_count == 3 else 4
  turns_on_leftovers: {value: turns_per_round, help: "With two players, the turns in a round that had no deal (HEL-R11)."}
  starting_mana: 1
  starting_sun_range: 2
  token_capacity: {value: 2, help: The most resources on one token.}

resources:
  brown: {lies_on: token}
  grey: {lies_on: token}
  green: {lies_on: token}
  blue: {lies_on: token}
  black: {lies_on: token}
  any:
    label: of any colour
    one_of: [brown, grey, green, blue, black]
    max: 0 if self.temple else token_capacity
    exchanges:
      two_for_one: {pay: 2 any, when: if_short}
  mana: {start: starting_mana}
  sun_range: {start: starting_sun_range, max: sun_track_top}
  vp: {label: VP, seen_by: owner, announced: true}

state:
  round: 0
  first_player: {type: player}

phases:
  game:
    steps: [round]
  round:
    repeat: {until: round >= rounds}
    do: round += 1
    steps: [action_phase, character_phase, refill_phase]

invariants:
  tokens_hold_few_resources: all(count(token.resources) <= token_capacity for token in every(token))
  temples_hold_no_resources: all(token.resources is empty for token in tokens where token.temple)
  resources_are_on_my_tokens: any == sum(count(token.resources) for token in tokens)
  nothing_is_owed: mana >= 0 and vp >= 0
  no_action_tile_leaves_the_game: not any(tile in box for tile in every(action_tile))
  sections_are_emptied: all(count(section) <= tiles_for_bonus_action for section in sections)
  no_building_is_lost: (count(plans) + count(city)) * player_count == count(every(building))
  the_rim_is_bare: not any(cell.terrain is rim for cell in land)
  the_land_is_one_piece: land is empty or count(reach(centre, it.neighbours where it in land)) == count(land)
  the_sun_is_free_and_touches_land: sun is none or sun in orbit
