scenarios:
  - name: and switches back
    players: 3
    run: |
      for player in others:
        as player:
          choose n in 1..2
          gain n wood
      gain 1 gold
    play: [{asked: p2, pick: 2}, {asked: p3, pick: 1}]
    expect: p2.wood == 2 and p3.wood == 1 and p1.wood == 0 and p1.gold == 1
