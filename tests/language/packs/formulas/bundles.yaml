params: {cost: "2 wood, 1 stone", free: {type: bundle, value: 0}}
scenarios:
  - name: arithmetic
    run: let n = 2
    expect: |
      (n + 1 wood) == 3 wood and (2 * n wood).wood == 4
      cost + 1 wood == (1 stone, 3 wood)
      cost - 5 wood == 1 stone
      cost * n == (4 wood, 2 stone) and n * cost == cost + cost
      ((1 wood or 1 stone), 1 gold) == ((1 wood, 1 gold) or (1 stone, 1 gold))
      free is empty and free == 0 and 0 wood == free
      (cost if n > 2 else 0) is empty
