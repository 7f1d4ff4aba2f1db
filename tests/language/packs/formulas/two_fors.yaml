scenarios:
  - name: the second sees the first
    run: pass
    expect: |
      (10 * a + b for a in 1..3 where a != 2 for b in 1..a) == [11, 31, 32, 33]
      all(a <= b for a in 1..2 for b in 2..3)
