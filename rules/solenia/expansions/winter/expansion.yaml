format: 2
expansion:
  id: winter
  extends: solenia
  title: The Winter side
  summary: Less storage, and three levels of two notches whose powers the player picks.
  waives:
    each player has a Summer board, with six single notches in each row: The boards are on their Winter side.
    a player may keep eight resources, but not nine: Storage starts at 6.
    a tile takes the first free notch of its own row, however full the other is: The player picks the notch.
    a card of value 1 on a night city gives a star, and the second night tile a water:
      Winter powers replace the Summer bonuses.
    the display is refilled before the notch's bonus is chosen: Winter powers replace the Summer bonuses.
    the second day notch gives a wheat: Winter powers replace the Summer bonuses.
    the fourth day notch gives a wood and a wheat: Winter powers replace the Summer bonuses.
    the fifth day notch gives five stars: Winter powers replace the Summer bonuses.
    the sixth day notch gives five stars: Winter powers replace the Summer bonuses.
    the first night notch gives a stone: Winter powers replace the Summer bonuses.
    the third night notch gives a stone or a water: Winter powers replace the Summer bonuses.
    the fourth night notch gives a stone and a water: Winter powers replace the Summer bonuses.
    the fifth night notch gives five stars: Winter powers replace the Summer bonuses.
    the sixth night notch gives five stars: Winter powers replace the Summer bonuses.
    a notch's bonus is subject to the storage limit: Winter powers replace the Summer bonuses.
    Noélie delivers with a card of value 0, and then she and Madeline are paid for their expelled cards:
      Winter powers replace the Summer bonuses.
    none to three pairs of a day and a night tile score 0, 1, 3 and 6 stars: Pairs score nothing.
    four pairs score 10 stars, and further pairs add nothing: Pairs score nothing.
    pairs count towards the total: Pairs score nothing.

# The base game's rule for notches already allows two on a level, so only the board changes.
remove: [components.notch, scoring.lines.pairs]

patch:
  params.storage_limit: 6

add:
  kinds.notch.fields.points: {type: number formula, default: 0}

scoring:
  lines:
    powers: sum(notch.points for notch in filled_notches)
