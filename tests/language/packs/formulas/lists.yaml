scenarios:
  - name: queries and operators
    run: let xs = [3, 1, 2, 1]
    expect: |
      (xs where it > 1) == [3, 2] and (x in xs where x < 2) == [1, 1]
      (x * x for x in xs where x != 2) == [9, 1, 1]
      xs + [4] == [3, 1, 2, 1, 4] and xs - [1] == [3, 2]
      xs[1] == 3 and xs[0] is none and xs[5] is none
      xs.count == 4 and xs.first(2) == [3, 1] and xs is not empty
      count(xs where any(y > it for y in xs)) == 3
      first((x + 1 for x in xs) where it < 3) == 2
      sum([]) == 0 and all(x > 9 for x in xs where false)
      reach(1, [it + 1, it + 2] where it < 5) == [1, 2, 3, 4]
