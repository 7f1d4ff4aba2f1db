game: {id: case, title: Case, players: 1}
scoring: {lines: {timber: wood}, wins_if: score >= 3}
scenarios:
  - {name: met, run: wood = 3, winners: [p1]}
  - {name: missed, run: wood = 2, winners: []}
