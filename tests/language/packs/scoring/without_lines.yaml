scenarios:
  - {name: the winner scores 1, run: win, scores: [1, 0], winners: [p1]}
  - {name: otherwise it is a draw, run: pass, scores: [0, 0]}
