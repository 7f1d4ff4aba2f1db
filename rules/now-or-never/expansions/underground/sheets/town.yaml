# The underground side of the town board (NON-G06).
stand_in: true

boards:
  town:
    per: player
    shape: square
    width: 4
    height: 4
    holds: building
    capacity: 1
    fields:
      bonus: {type: bundle, default: 0}
      surcharge: {type: number, default: 0}
    cells:
      "1,1": {bonus: 1 book, surcharge: 2}
      "4,1": {bonus: 1 book, surcharge: 2}
      "2,2": {bonus: 1 crystal, surcharge: 1}
      "3,2": {bonus: 1 bottled_demon, surcharge: 1}
      "1,3": {bonus: 1 shell}
      "4,3": {bonus: 1 crystal}
      "1,4": {bonus: 1 tool}
      "2,4": {bonus: 1 shell}
      "3,4": {bonus: 1 shell}
      "4,4": {bonus: 1 tool}
