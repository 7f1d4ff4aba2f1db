procedures:
  tally: |
    let total = 0
    best by gold:
      total += 1  # error: was made outside this block
    at end of turn:
      total = 2  # error: was made outside this block
