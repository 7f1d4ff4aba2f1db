values:
  deep: {returns: number, is: deep + 1}  # error: calls itself more than 50 times
procedures:
  again: again  # error: calls itself more than 50 times
  asks: |  # error: calls itself more than 50 times
    choose n in [1]
    asks
scenarios:
  - {name: of a value, run: wood = deep}
  - {name: of a procedure, run: again}
  - {name: of one that asks, run: asks}
