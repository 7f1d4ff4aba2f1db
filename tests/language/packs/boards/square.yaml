boards:
  grid: {shape: square, width: 3, height: 2, capacity: 1}
  kings: {shape: square, radius: 1, diagonals: true}
  home: {shape: square, width: 1, height: 1, per: player, capacity: 1}
zones: {stock: {contains: 3 disc}}
scenarios:
  - name: geometry
    run: pass
    expect: |
      grid[2, 1].neighbours == [grid[3, 1], grid[2, 2], grid[1, 1]]
      grid[1, 1].toward(0) is none and grid[wood, 1] is none
      count(grid.columns) == 3 and count(grid.rows) == 2 and distance(grid[1, 1], grid[3, 2]) == 3
      count(kings[0, 0].neighbours) == 8 and distance(kings[-1, -1], kings[1, 1]) == 2
  - name: pieces
    run: |
      move top(stock) to grid[3, 2]
      move top(stock) to grid[2, 1]
      move top(stock) to p2.home[1, 1]
    expect: |
      grid.occupied == [grid[2, 1], grid[3, 2]] and grid is not full and grid[2, 1] is full
      longest_line(grid[2, 1], it is not empty) == 2
      p2.home is full and home is empty and first(p2.home.pieces).owner == p2
