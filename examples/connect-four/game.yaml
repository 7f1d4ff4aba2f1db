format: 2
game:
  id: connect-four
  title: Connect Four
  players: 2
  summary: Drop discs to make a line of your own, across, down or diagonally.

params:
  line: {value: 4, help: How many discs in a row win.}
  width: 7
  height: 6
  discs: (width * height + 1) / 2

kinds:
  disc: {}

zones:
  stock: {per: player, contains: discs disc}

boards:
  grid: {shape: square, width: width, height: height, holds: disc, capacity: 1}

actions:
  drop: |
    choose column in grid.columns "Which column?"
    let cell = last(column where it is empty)
    require cell "That column is full."
    move top(stock) to cell
    if longest_line(cell, it.top.owner == me) >= line:
      win

phases:
  game:
    turns: {until: grid is full}
    actions: [drop]

invariants:
  no_disc_floats: all(cell.toward(2) is not empty for cell in grid.occupied where cell.y < height)

display:
  symbols: {p1: X, p2: O}
  colours: {p1: red, p2: yellow}
  tints: {grid: "#cfe0f5"}
