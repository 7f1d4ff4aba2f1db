format: 2
game: {id: case, players: 2}
kinds: {tile: {}, card: {}}
components:
  tile: {quarry: {copies: 8}}
  card: {fox: {copies: 2}, owl: {}}
zones:
  yard: {per: player, contains: 5 quarry}  # error: 8
  hand: {contains: 2 card}  # error: card
