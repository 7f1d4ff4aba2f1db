format: 2
game:
  id: quoridor
  title: Quoridor
  players: 2
  summary: Race your pawn to the far side, and build walls to send your rival the long way round.
  credits: A game by Mirko Marchesi, told here in our own words.

params:
  size: {value: 9, help: "The cells along each side, from 3 up."}
  walls_each: {value: size * size / 8, help: The walls that each player starts with.}
  move_limit: {value: 4 * size * size, help: "The move that ends the game as a draw, counting both players' moves."}

enums:
  heading: [across, down]

state:
  moves: 0

kinds:
  pawn: {}
  # A wall lies on the corner at its middle, and has a panel on the edge at either side.
  wall: {}
  panel: {}

zones:
  start: {per: player, contains: 1 pawn}
  walls: {per: player, contains: walls_each wall}
  panels: {per: player, contains: 2 * walls_each panel}

boards:
  grid: {shape: square, width: size, height: size, holds: pawn, capacity: 1}
  grooves: {shape: edges, of: grid, holds: panel, capacity: 1, blocks: true}
  crossings: {shape: corners, of: grid, holds: wall, capacity: 1}

values:
  my_pawn: first(mine(grid.pieces))
  goal_row: 1 if seat(me) == 1 else size
  has_a_way: any(cell.y == goal_row for cell in reach(my_pawn.cell, it.neighbours))
  landings:
    help: Where a step onto a neighbouring cell can end.
    takes: {step: grid cell}
    is: |
      if step is empty: return [step]
      let behind = step.toward(direction(my_pawn.cell, step))
      if behind: return [behind]
      return step.neighbours where it is empty

procedures:
  spread_panels:
    takes: {middle: crossings cell, way: heading}
    quiet: true
    do: |
      # A corner's edges count clockwise from the top.
      let sides = [2, 4] if way is across else [1, 3]
      for side in sides: move top(panels) to middle.edges[side]
  count_the_move: {quiet: true, do: moves += 1}

actions:
  move_pawn:
    label: Move your pawn
    do: |
      choose cell in flatten(landings(step) for step in my_pawn.cell.neighbours) "Move your pawn where?"
      move my_pawn to cell
  build_wall:
    label: Build a wall
    when: walls is not empty
    do: |
      choose way in heading "Which way does the wall run?"
      choose middle in crossings where count(it.cells) == 4 "Where is the middle of the wall?"
      move top(walls) to middle
      spread_panels(middle, way)
      require all(player.has_a_way for player in players) "Each pawn must keep a way to its goal."

phases:
  setup:
    do: |
      for player in players:
        move player.start to grid[size / 2 + 1, size + 1 - player.goal_row]
  game:
    actions: [move_pawn, build_wall]
    turns: {until: moves == move_limit}
    turn: |
      count_the_move
      if my_pawn.cell.y == goal_row and moves < move_limit: win

invariants:
  two_panels_to_a_wall: count(panels) == 2 * count(walls)

display:
  symbols: {p1: X, p2: O}
  colours: {p1: red, p2: blue}
  hide: [start, panels]
  count: [walls]
