boards:
  a: {shape: square, width: 3}  # error: laid out by one of
  b: {shape: track, length: 3, diagonals: true}  # error: A track board has no `diagonals`
  c: {shape: graph, links: {port: [twon], town: []}}  # error: no cell named `twon`  # hint: `town`
  d: {shape: square, width: 2, height: 2, cells: {"3,3": {}}}  # error: has no cell `3,3`
  e:
    shape: square
    legend: {".": {}}
    drawing: |
      . x  # error: `x` is not in the legend
  f:
    shape: hex
    drawing: |
      . .  # error: out of line
  g: {shape: square, drawing: ". ."}  # error: A drawing needs `|`
values:
  off: d[3, 1]  # error: `d` has no such cell
  short: d[1]  # error: is written like `d[1,1]`
  a_cell: a[1, 1]
