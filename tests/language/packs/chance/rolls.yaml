scenarios:
  - name: are scripted in order
    chance: [5, p2]
    run: |
      let face = roll(6)
      choose victim in players at random
      victim.wood = face
    expect: p2.wood == 5
  - name: reach every face and no other
    run: |
      let seen = []
      repeat 60 times:
        let face = roll(3)
        seen = distinct(seen + [face])
    expect: ranked(seen, it) == [3, 2, 1]
