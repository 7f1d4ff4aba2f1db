game: {id: case, players: 3}
procedures:
  attack:
    takes: {times_over: number, harm: effect}
    do: |
      for victim in others where it.stone == 0:
        as victim:
          repeat times_over times: harm
  twice:
    takes: {deed: effect}
    do: |
      deed
      deed
  tax: |
    let thief = me
    let amount = 1
    attack(2):
      choose n in 0..amount
      gain n wood
      as thief: gain 1 gold
scenarios:
  - name: it runs for whoever is `me` there, and sees the names where it is written
    given: p3.stone = 1
    run: tax
    play: [{asked: p2, pick: 1}, {asked: p2, pick: 0}]
    expect: p2.wood == 1 and p1.gold == 2 and p3.wood == 0
  - name: blocks nest, and their dead ends count
    given: gold = 3
    run: |
      choose price in 0..2
      twice:
        twice: pay price gold
    expect: gold == 3
