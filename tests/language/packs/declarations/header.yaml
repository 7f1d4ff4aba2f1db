format: 0  # error: `format` must be at least 1
game: {id: case, title: Case, players: two}  # error: `players`
