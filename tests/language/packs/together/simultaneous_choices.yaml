game: {id: case, players: 2..3}
resources: {gold: {start: 2}, vp: {}}
kinds: {card: {fields: {cost: number}}}
components: {card: {hut: {cost: 1}, hall: {cost: 3}}}
state: {bid: {per: player, start: 0}}
zones: {hand: {per: player, contains: card, seen_by: owner}, town: {per: player, holds: card}}
procedures:
  sealed_bid: |
    simultaneously:
      choose n in 0..5 "Bid how much?"
      pay n gold
      bid = n
  draft: |
    simultaneously as players where it.hand is not empty:
      choose card in hand
      choose one of:
        build:
          pay card.cost gold
          move card to town
        sell:
          remove card
          gain 1 gold
      gain 1 vp
    circulate player.hand for player in players
phases:
  game: {steps: [sealed_bid, draft]}
scenarios:
  - name: nothing changes until all have chosen, and only what can be paid is offered
    run: sealed_bid
    play:
      - {asked: p1, offered: [0, 1, 2], pick: 2}
      - {asked: p2, expect: p1.gold == 2 and p1.bid == 0, pick: 1}
    expect: p1.bid == 2 and p1.gold == 0 and p2.bid == 1
  - name: branches are chosen in secret too, and hands pass round
    run: draft
    play:
      - {asked: p1, pick: hut}
      - build
      - {asked: p2, expect: p1.town is empty, pick: hall}
      - {offered: [sell], pick: sell}
    expect: |
      count(p1.town) == 1 and p1.gold == 1 and p2.gold == 3 and p1.vp == 1 and p2.vp == 1
      top(p1.hand) is hut and top(p2.hand) is hall and knows(p1, top(p2.hand))
