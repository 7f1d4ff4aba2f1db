format: 2
actions:
  borrow:
    group: loans
    do: |
      gain 3 gold
      at end of turn: pay 4 gold
  splurge: pay 2 gold
  rest: pass
phases:
  game: {actions: [splurge, rest], free: [loans]}
scenarios:
  - {name: no loan that cannot be repaid, play: [{refused: [borrow]}]}
  - name: nor can it be spent first
    given: gold = 1
    play: [borrow, {offered: [rest], pick: rest}]
    expect: p1.gold == 0
