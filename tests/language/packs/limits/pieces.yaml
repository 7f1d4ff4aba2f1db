zones:
  stock: {per: player, contains: 6000 disc}  # error: at most 10,000 pieces
