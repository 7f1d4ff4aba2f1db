format: 1
expansion:
  id: winter
  extends: solenia
  title: The Winter side
  summary: Less storage, and three levels of two notches whose powers the player picks.

# The base game's rule for notches already allows two on a level, so only the board changes.
remove: [components.notch, scoring.lines.pairs]

patch:
  params.storage_limit: 6

add:
  kinds.notch.fields.points: {type: number formula, default: 0}

scoring:
  lines:
    powers: sum(notch.points for notch in filled_notches)
