# What the options say. No rule reads these.

values:
  action_words:
    takes: {action: action_type}
    is: |
      if action is create_land: return "add a token to your territory"
      return "build a temple or a building" if action is build else "move your sun"
  section_words:
    takes: {section: section}
    is: |
      if count(sections[section]) + 1 >= tiles_for_bonus_action: return "a bonus action now"
      return "tile {count(sections[section]) + 1} of {tiles_for_bonus_action} for a bonus action"
  corner_words:
    takes: {cell: board cell}
    is: |
      ", reaching a corner" if any(one.corner and one not in shore for one in cell.neighbours) else ""
  reward_words:
    takes: {cell: board cell}
    is: |
      if cell.terrain is resource_cell: return ": gain a resource"
      return ": gain {mana_field_mana} mana" if cell.terrain is mana_field else ""
  sunshine_words:
    takes: {cell: cell}
    is: |
      let gains = sum(produce(token) for token in lit_from(cell))
      if not any(orbit[way.place] == cell and scores_a_revolution(way) for way in routes): return "gain {gains}"
      return "a revolution; gain {gains + revolution_points vp}"
