game: {id: case, players: 2}
resources: {wood: {start: 2, seen_by: owner}, stone: {start: 1, seen_by: owner}, goods: {one_of: [wood, stone]}, gold: {}}
actions:
  trade: |
    let partner = next(me)
    bargain with partner up to 2 times:
      choose given in assortments(goods, 2) "Offer what?"
      choose wanted in assortments(goods, 2) "Ask for what?"
      propose "{given} for {wanted}"
      give given to partner
      take wanted from partner
    else: gain 1 gold
phases: {game: {actions: [trade]}}
scenarios:
  - name: accepted
    run: trade
    play: [{refused: [2 stone], pick: 2 wood}, 1 stone, {asked: p2, offered: [accept, counter, refuse], pick: accept}]
    expect: wood == 0 and stone == 2 and p2.wood == 4 and p2.stone == 0 and gold == 0
  - name: nobody accepts what they cannot give
    run: trade
    play: [1 wood, 2 stone, {offered: [counter, refuse], pick: refuse}]
    expect: wood == 2 and gold == 1
  - name: a counter-offer swaps the sides, and the last cannot be countered
    run: trade
    play: [1 wood, 2 stone, counter, {asked: p2, pick: 1 stone}, 2 wood, {asked: p1, offered: [accept, refuse], pick: accept}]
    expect: wood == 0 and stone == 2 and p2.wood == 4
