scenarios:
  - name: names outlive the pause
    given: wood = 2
    run: |
      let rate = 4
      choose n in 0..3 "Trade how much?"
      pay n wood
      gain rate * n gold
    play: [{offered: [0, 1, 2], pick: 2}]
    expect: gold == 8 and wood == 0
  - name: inside nested loops
    run: |
      let total = 0
      for factor in [1, 10]:
        repeat 3 times:
          choose n in 0..2
          if n == 0: stop
          total += n * factor
    play: [1, 0, 2, 2, 1]
    expect: total == 51
  - name: a lone option is not asked, and repeats are one option
    run: |
      choose n in [2, 2]
      gain n wood
    expect: wood == 2
