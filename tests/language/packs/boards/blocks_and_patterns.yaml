boards:
  grid: {shape: square, width: 3, height: 2}
scenarios:
  - name: a block must fit on the board
    expect: |
      block(grid[2, 1], 2, 2) == [grid[2, 1], grid[3, 1], grid[2, 2], grid[3, 2]]
      block(grid[3, 1], 2, 2) is empty
      border([grid[1, 1], grid[2, 1]]) == [grid[3, 1], grid[1, 2], grid[2, 2]]
  - name: a pattern turns and mirrors, but neighbours stay neighbours
    expect: |
      matches([1, 2, 3, 4], [3, 1, 4, 2])
      matches([1, 2, 3, 4], [2, 1, 4, 3])
      matches([1, 2, 3, 4], [none, 1, none, none])
      not matches([1, 2, 3, 4], [1, 4, none, none])
