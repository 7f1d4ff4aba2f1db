procedures:
  gift: |
    [theirs] as next(me):
      gain 1 stone
      gain 1 wood
    [ask] as next(me): choose n in 1..2
rules:
  thanks: {after: gift.theirs, do: gain 1 gold}
scenarios:
  - name: keeps the whole block
    run: gift
    play: [{asked: p2, pick: 1}]
    expect: p2.stone == 1 and p2.wood == 1 and p1.gold == 1
