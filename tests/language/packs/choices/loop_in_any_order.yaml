scenarios:
  - name: the last is not asked
    run: |
      for n in 1..3 in any order "Which next?":
        gold = gold * 10 + n
    play: [{offered: [1, 2, 3], pick: 2}, {offered: [1, 3], pick: 3}]
    expect: gold == 231
