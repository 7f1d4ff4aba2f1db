format: 2  # error: `format` must be 1
game: {id: case, title: Case, players: two}  # error: `players`
