procedures:
  sell: |
    while wood > 0:
      choose one of:
        four:
          pay 4 wood
          gain 9 gold
        three:
          pay 3 wood
          gain 6 gold
        single:
          pay 1 wood
          gain 1 gold
scenarios:
  - name: two threes beat a four and two singles
    given: wood = 6
    run: |
      best by gold: sell
    expect: gold == 12 and wood == 0
  - name: a position is searched once, so a large stock is no trouble
    given: wood = 90
    run: |
      best by gold: sell
    expect: gold == 21 * 9 + 2 * 6
  - name: any formula will do
    given: wood = 6
    run: |
      best by -gold: sell
    expect: gold == 6
  - name: with no way through, it is a dead end
    run: |
      may:
        best by gold: pay 1 wood
    play: [{offered: ["no"]}]
