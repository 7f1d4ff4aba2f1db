scenarios:
  - name: precedence and rounding
    run: wood = 7
    expect: |
      1 + 2 * 3 == 7 and (1 + 2) * 3 == 9 and wood - 2 - 1 == 4
      wood / 2 == 3 and -wood / 2 == -4
      wood mod 4 == 3 and -wood mod 4 == 1
      1..wood - 5 == [1, 2] and wood..1 == []
      (1 if wood < 7 else 2 if wood <= 7 else 3) == 2
      not wood > 7 and wood >= 7 or false
      wood in 5..9 and wood not in [1, 2] and wood != 8
  - name: only the side that is needed is worked out
    run: pass
    expect: |
      wood == 0 or 1 / wood == 1
      not (wood > 0 and any(n / wood == 1 for n in 1..2))
      (0 if wood == 0 else 1 / 0) == 0
