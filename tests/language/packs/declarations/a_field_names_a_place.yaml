format: 2
enums: {colour: [red, blue]}
params: {capital: "map[town]"}
boards:
  map: {shape: graph, holds: pawn, links: {mill: [ford], ford: [town], town: []}}
  grid: {shape: square, width: 2, height: 2, holds: pawn}
state:
  fair: {type: cell, start: "map[ford]"}
kinds:
  pawn: {}
  errand: {fields: {target: cell, route: {type: list of cell, default: "[]"}, pile: {type: maybe zone}}}
components:
  errand:
    flour: {target: "map[mill]", route: "[map[ford], map[mill]]", pile: "piles[red]"}
    letter: {target: "grid[2, 1]", pile: errands}
zones:
  home: {per: player, contains: pawn}
  errands: {contains: errand}
  piles: {by: colour, holds: errand}
scenarios:
  - {name: a cell, run: move top(home) to flour.target, expect: "count(map[mill]) == 1"}
  - {name: of a grid, run: pass, expect: letter.target.x == 2}
  - {name: a list of cells, run: pass, expect: "flour.route == [map[ford], map[mill]]"}
  - {name: a zone, run: move flour to flour.pile, expect: "top(piles[red]) == flour and letter.pile == errands"}
  - {name: a param and a start, run: pass, expect: "capital == map[town] and fair in capital.neighbours"}
