procedures:
  tithe: |
    if possible:
      choose n in 1..3
      pay n wood
    else:
      gain 1 stone
  both: |
    if possible: pay 1 wood
    pay 1 wood
scenarios:
  - {name: offers only what can be finished, given: wood = 2, run: tithe, play: [{offered: [1, 2], pick: 1}]}
  - {name: falls back, run: tithe, expect: stone == 1}
  - {name: tests only its own block, given: wood = 1, run: pass, expect: not possible(both)}
  - name: leaves no trace
    run: |
      let n = 0
      if possible:
        n += 1
        gain 1 gold
        pay 1 wood
    expect: n == 0 and gold == 0
  - {name: a horizon counts as possible, run: pass, expect: possible(roll(6)) and not possible(pay 1 wood)}
  - name: may stop its loop
    given: wood = 3
    run: |
      while true:
        if possible:
          pay 1 wood
          if wood == 1: stop
    expect: wood == 1
