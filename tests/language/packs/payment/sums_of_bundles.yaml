params: {price: 2 wood + 1 stone}
scenarios:
  - name: the types tell a sum of bundles from a sum of numbers
    given: let n = 2
    expect: |
      price - 1 wood == (1 wood, 1 stone)
      n + 1 wood == 3 wood
      1 gold + price == (2 wood, 1 stone, 1 gold)
