format: 2
game:
  id: hex
  title: Hex
  players: 2
  summary: Player 1 joins the top row to the bottom one; Player 2, left to right.

params:
  size: {value: 11, help: The cells along each side.}

kinds:
  stone: {}

zones:
  stock: {per: player, contains: (size * size + 1) / 2 stone}

boards:
  grid: {shape: hex, orientation: pointy, width: size, height: size, holds: stone, capacity: 1}

values:
  progress:
    help: The first player joins the top and bottom rows, and the second the left and right columns.
    takes: {cell: cell}
    is: cell.y if seat(me) == 1 else cell.x

actions:
  place_stone: |
    choose cell in grid where it is empty "Put a stone where?"
    move top(stock) to cell
    let chain = reach(cell, it.neighbours where it.top.owner == me)
    let reached = progress(link) for link in chain
    if 1 in reached and size in reached:
      win

phases:
  game:
    turns: {until: grid is full}
    actions: [place_stone]

invariants:
  no_stone_is_lost: count(stock) + count(mine(grid.pieces)) == (size * size + 1) / 2

display:
  symbols: {p1: X, p2: O}
  colours: {p1: red, p2: blue}
