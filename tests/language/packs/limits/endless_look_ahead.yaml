scenarios:
  - name: too deep
    run: |
      repeat 200 times:
        choose n in 1..2  # error: more than 100 choices ahead
      require wood > 0
  - name: too wide
    run: |
      repeat 20 times:
        choose n in 0..9  # error: too many ways through these choices
        wood = wood * 8 + n
      require wood < 0
