format: 2
game: {id: tic-tac-toe, title: Tic-tac-toe, players: 2}

params:
  line: {value: 3, help: How many marks in a row win.}

kinds:
  mark: {}

zones:
  stock: {per: player, contains: 5 mark}

boards:
  grid: {shape: square, width: 3, height: 3, holds: mark, capacity: 1}

actions:
  place_mark: |
    choose cell in grid where it is empty "Mark which cell?"
    move top(stock) to cell
    if longest_line(cell, it.top.owner == me) >= line:
      win

phases:
  game:
    turns: {until: grid is full}
    actions: [place_mark]

invariants:
  no_mark_is_lost: count(stock) + count(mine(grid.pieces)) == 5

display:
  symbols: {p1: X, p2: O}
  sizes: {grid: [110, 110]}
