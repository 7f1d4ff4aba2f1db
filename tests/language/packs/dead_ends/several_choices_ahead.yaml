procedures:
  pick: |
    choose n in [1, 2, 5]
    gain n gold
scenarios:
  - name: the caller's later lines count
    run: |
      repeat 3 times: pick
      require gold == 11
    play: [{offered: [1, 5], pick: 5}, {offered: [1, 5], pick: 1}]
    expect: gold == 11
