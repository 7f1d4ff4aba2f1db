state: {calls: {type: list of number}}
procedures:
  claim:
    takes: {n: number}
    do: |
      calls += [n]
      return n > 1
  earn: |
    [wage] gain roll(6) + roll(6) gold
rules: {bonus: {modify: earn.wage, add: 1 gold}}
scenarios:
  - {name: two dice, chance: [3, 4], run: earn, expect: gold == 8}
  - name: in conditions, from left to right, and only as far as needed
    run: |
      if claim(2) and not claim(1) or claim(9): gain 1 wood
      if claim(0) and claim(8): gain 5 wood
      else if claim(3): gain 1 stone
    expect: calls == [2, 1, 0, 3] and wood == 1 and stone == 1
  - {name: as an argument, chance: [2], run: require claim(roll(6)), expect: "calls == [2]"}
  - {name: added to a counter, chance: [5], run: gold += roll(6), expect: gold == 5}
