enums: {digit: [a, b, c, d, e, f, g, h, i, j], letter: [k, l, m, n, o, p, q, r, s, t]}
game: {id: case, title: Case, players: 12}
boards: {grid: {shape: square, width: 30, height: 30, per: player}}
state:
  s1: {per: grid, by: digit}
  s2: {per: grid, by: digit}
  s3: {per: grid, by: digit}
  s4: {per: grid, by: digit}
  s5: {per: grid, by: digit}
  s6: {per: grid, by: digit}
  s7: {per: grid, by: digit}
  s8: {per: grid, by: digit}
  s9: {per: grid, by: digit}
  s10: {per: grid, by: digit}  # error: at most 1,000,000 things
