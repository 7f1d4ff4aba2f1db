# Phase 1: taking action tiles, and the bonus action.

params:
  column_size: 6
  tiles_for_bonus_action: 4
  rounds_per_deal: {value: 2 if player_count == 2 else 1, help: How many rounds one deal of action tiles lasts.}

enums:
  action_type: [create_land, build, move_sun]
  section: [red, blue, yellow]

kinds:
  action_tile:
    total: 48
    fields:
      action: action_type
      fits: list of section
      perform: effect
    back: [action]

zones:
  action_piles: {label: action pile, by: action_type, contains: action_tile, seen_by: nobody}
  columns:
    label: column
    help: The tile dealt last is the zone's top, and the bottom of the column on the table.
    by: action_type
    holds: action_tile
    ordered: true
  discards: {label: discard pile, by: action_type, holds: action_tile}
  sections: {label: section, per: player, by: section, holds: action_tile}

values:
  turns_this_round: turns_on_leftovers if (round - 1) mod rounds_per_deal != 0 else turns_per_round

phases:
  action_phase:
    label: "Phase 1: actions"
    steps: [action_turns, clear_columns]
  action_turns:
    label: Taking tiles
    turns: {from: first_player, each: turns_this_round}
    actions: [take_tile]

actions:
  take_tile: |
    if all(column is empty for column in columns):
      deal_columns
    choose tile in flatten(columns) where it == top(it.place) "Take which action tile?"
    choose section in tile.fits "Put it in which section?" as "{section}: {section_words(section)}"
    move tile to sections[section]
    may "Use its action, to {action_words(tile.action)}?":
      tile.perform
    if count(sections[section]) >= tiles_for_bonus_action:
      bonus_action
      discard_tiles(sections[section])
  waive:
    label: Waive the bonus action
    group: bonus
    do: tell "{me} waives the bonus action."

procedures:
  bonus_action: act bonus "Take which bonus action?"
  discard_tiles:
    takes: {tiles: list of action_tile}
    do: |
      for tile in tiles:
        move tile to discards[tile.action]
  clear_columns: |
    if round mod rounds_per_deal == 0:
      for column in columns:
        discard_tiles(column)
  deal_columns: |
    for action in action_type:
      draw column_size from action_piles[action] to columns[action] reshuffling discards[action]
