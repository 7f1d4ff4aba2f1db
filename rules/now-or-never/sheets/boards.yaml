# What is printed only on the map and the town board (NON-G01, NON-G02, NON-G05). Their sizes are the real ones.
stand_in: true

boards:
  map:
    shape: square
    width: 10
    height: 4
    fields:
      mountain: {type: truth, default: false}
      scroll: {type: truth, default: false, help: It takes a random location tile.}
      enemy_level: maybe number
      letter: {type: maybe text, help: It takes a search token.}
    cells:
      "2,1": {letter: A, mountain: true}
      "3,1": {enemy_level: 2}
      "4,1": {scroll: true}
      "5,1": {letter: B}
      "7,1": {enemy_level: 4}
      "8,1": {letter: C, mountain: true}
      "10,1": {letter: D, enemy_level: 8}
      "1,2": {enemy_level: 5}
      "3,2": {letter: E}
      "5,2": {mountain: true}
      "6,2": {letter: F}
      "7,2": {scroll: true}
      "8,2": {enemy_level: 6}
      "9,2": {letter: G, mountain: true}
      "1,3": {letter: H}
      "2,3": {mountain: true}
      "4,3": {enemy_level: 1}
      "7,3": {letter: I}
      "8,3": {letter: J}
      "9,3": {mountain: true}
      "10,3": {enemy_level: 9}
      "2,4": {enemy_level: 7}
      "3,4": {letter: K}
      "5,4": {letter: L}
      "6,4": {enemy_level: 3, mountain: true}
      "7,4": {scroll: true}
      "8,4": {letter: M}
      "10,4": {letter: "N"}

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
      "1,1": {bonus: 1 crystal, surcharge: 2}
      "2,1": {bonus: 1 book, surcharge: 2}
      "4,1": {bonus: 1 crystal}
      "1,2": {bonus: 1 bottled_demon}
      "3,2": {surcharge: 2}
      "4,2": {bonus: 1 bottled_demon, surcharge: 1}
      "1,3": {bonus: 1 tool}
      "4,3": {bonus: 1 tool}
      # The bottom row is as printed.
      "1,4": {bonus: 1 shell}
      "2,4": {bonus: 1 shell}
      "3,4": {bonus: 1 shell}
      "4,4": {bonus: 1 shell}
