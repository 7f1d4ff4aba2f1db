game: {id: case, title: Case, players: 2..13}  # error: from 1 to 12 players
