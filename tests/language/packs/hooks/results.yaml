procedures:
  price: {takes: {n: number}, do: return n}
rules:
  fixed: {instead: price, when: n == 9, do: return 1}
  raised: {after: price, do: result += n}
  reroll:
    after: roll
    optional: true
    limit: 1 per game
    do: |
      pay 1 gold
      result = roll(sides)
scenarios:
  - {name: after changes it, run: let got = price(2), expect: got == 4}
  - {name: instead gives it, run: let got = price(9), expect: got == 1}
  - {name: an optional hook is not offered in vain, chance: [1], run: let got = roll(6), expect: got == 1}
  - name: declining does not use up the limit
    given: gold = 5
    chance: [1, 2, 3, 4]
    run: |
      let a = roll(6)
      let b = roll(6)
      let c = roll(6)
    play: ["no", "yes"]
    expect: a == 1 and b == 3 and c == 4 and gold == 4
