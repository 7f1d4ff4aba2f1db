procedures:
  buy: |
    may "Buy?":
      pay 1 wood
      gain 1 gold
    else:
      gain 1 stone
  trade: |
    may choose n in 0..3: pay n wood
    else: gain 1 stone
scenarios:
  - {name: taken, given: wood = 1, run: buy, play: ["yes"], expect: gold == 1 and stone == 0}
  - {name: declined, given: wood = 1, run: buy, play: ["no"], expect: gold == 0 and stone == 1}
  - {name: not asked if it cannot be done, run: buy, expect: stone == 1}
  - {name: 0 is not declining, given: wood = 1, run: trade, play: [{offered: [0, 1, "no"], pick: 0}], expect: stone == 0}
  - {name: a choice declined, run: trade, play: ["no"], expect: stone == 1}
  - name: must be taken if the rest needs it
    run: |
      may: gain 1 wood
      pay 1 wood
      gain 1 gold
    expect: gold == 1
