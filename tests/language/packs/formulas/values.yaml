values:
  wealth: wood + 2 * gold
  double: {takes: {n: number}, is: 2 * n}
  factorial: {takes: {n: number}, returns: number, is: 1 if n < 2 else n * factorial(n - 1)}
  richest: |
    let best = none
    for player in players:
      if best is none or player.wealth > best.wealth: best = player
    return best
scenarios:
  - name: take arguments, loop and recur
    run: p2.gold = 2
    expect: wealth == 0 and p2.wealth == 4 and p2.gold.double == 4 and factorial(5) == 120 and richest == p2
