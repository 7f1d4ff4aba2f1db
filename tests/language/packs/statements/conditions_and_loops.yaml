scenarios:
  - name: else if
    run: |
      for n in 1..3:
        if n == 1: gain 1 wood
        else if n == 2:
          gain 2 stone
        else:
          gain 3 gold
    expect: wood == 1 and stone == 2 and gold == 3
  - name: stop leaves only the inner loop
    run: |
      repeat 3 times:
        while true:
          gain 1 wood
          if wood mod 2 == 0: stop
        gain 1 stone
      repeat -1 times: gain 1 gold
    expect: wood == 6 and stone == 3 and gold == 0
  - name: a loop's list is fixed at its start
    run: |
      for player in players where p2.wood == 0:
        p2.wood += 1
    expect: p2.wood == 2
