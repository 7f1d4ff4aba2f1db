boards:
  grid:
    shape: square
    fields: {height_of: {type: number, default: 0}, prize: maybe bundle}
    legend: {".": {}, "^": {height_of: 2}}
    cells: {"3,1": {prize: 1 gold}}
    drawing: |
      . . ^
      ^   .
scenarios:
  - name: gaps, the legend and single cells
    run: pass
    expect: |
      count(grid) == 5 and distance(grid[1, 2], grid[3, 2]) == 4
      grid[3, 1].height_of == 2 and grid[3, 1].prize == 1 gold and grid[1, 2].prize is none
