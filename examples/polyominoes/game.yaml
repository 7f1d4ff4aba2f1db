format: 2
game:
  id: polyominoes
  title: Allotments
  players: 2..4
  summary: Fit beds of odd shapes into your own garden, and keep each crop together.
  credits: Made as an example of Rulewright.

params:
  stall_size: {value: 3, help: How many beds are on offer.}
  line_bonus: {value: 2, help: The points for each full row or column.}

enums:
  crop: [beans, carrots, berries]

kinds:
  bed:
    shaped: true
    flips: true
    total: 30
    fields: {crop: crop}

zones:
  pile: {contains: bed, seen_by: nobody}
  stall: {holds: bed, capacity: stall_size}

boards:
  garden:
    per: player
    shape: square
    holds: bed
    fields: {pond: {type: truth, default: false}}
    legend: {".": {}, "~": {pond: true}}
    drawing: |
      . . . . . .
      . . . . ~ .
      . . . . . .
      . . . . . .
      . ~ . . . .
      . . . . . .

values:
  is_filled:
    takes: {line: list of cell}
    is: all(cell.pond or cell is not empty for cell in line)
  patch_size:
    help: How many cells of one crop hang together with this one.
    takes: {cell: cell}
    is: count(reach(cell, it.neighbours where it.top.crop == cell.top.crop))
  largest_patch:
    takes: {sort: crop}
    is: max(patch_size(bed.cell) for bed in garden.pieces where bed.crop == sort) or 0

actions:
  plant:
    label: Plant a bed
    do: |
      choose bed in stall "Plant which bed?"
      rotate bed
      choose cell in garden where fits(bed, it) "Put the first square of its top row where?"
      require not any(square.pond for square in covered(bed, cell)) "A bed may not cover a pond."
      move bed to cell
      draw 1 from pile to stall
  rest: {fallback: true, do: pass}

phases:
  setup:
    do: |
      shuffle pile
      draw stall_size from pile to stall
  game:
    turns: {until_all_pass: in_a_row}
    actions: [plant, rest]

scoring:
  lines:
    patches: {label: Largest patch of each crop, is: sum(largest_patch(sort) for sort in crop)}
    full_lines:
      label: Full rows and columns
      is: line_bonus * (count(garden.rows where is_filled(it)) + count(garden.columns where is_filled(it)))
  tie_breaks:
    planted: count(garden.occupied)

invariants:
  the_ponds_stay_open: not any(cell.pond for cell in garden.occupied)

display:
  colours: {beans: green, carrots: dark_orange, berries: magenta, pond: blue}
  tints: {beans: "#8fbf6a", carrots: "#eda45a", berries: "#b983b8", pond: "#8fc1e3", garden: "#d9c7a5"}
  symbols: {beans: b, carrots: c, berries: r, pond: "~"}
  icons: {beans: leaf, carrots: grain, berries: heart, pond: drop}
