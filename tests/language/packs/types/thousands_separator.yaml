params:
  prize: 1,000 gold  # error: a number is written without one
