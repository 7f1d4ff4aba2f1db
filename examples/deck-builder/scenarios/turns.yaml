procedures:
  # The hand goes under the deck, and these cards take its place.
  hold:
    takes: {cards: list of card}
    do: |
      move hand to bottom of deck
      move cards to hand

values:
  pennies:
    takes: {n: number}
    is: first(market where it is penny, n)

scenarios:
  - name: each player starts with the same ten cards
    covers: [DB-001]
    run: pass
    expect: |
      count(p2.hand) == 5 and count(p2.deck) == 5 and not p1.knows(top(p2.hand)) and not p1.knows(top(deck))
      count(my_cards where it is penny) == 7 and count(my_cards where it is cottage) == 3

  - name: the market for two
    covers: [DB-002]
    run: pass
    expect: |
      count(market where it.sort is land) == 3 * 8 and count(market where it.sort is folk) == 8 * 6
      count(market where it.sort is money) == 10 + 20 + 16 and count(market where it is rats) == 6

  - name: the market for three
    covers: [DB-002]
    players: 3
    run: pass
    expect: count(market where it.sort is land) == 3 * 12 and count(market where it is rats) == 12

  - name: money buys one card, and the change is lost
    covers: [DB-003, DB-005, DB-006, DB-007]
    given: hold([first(market where it is ducat), first(market where it is florin)] + pennies(2))
    play:
      - {expect: coins == 7, refused: [castle], pick: farm}
      - {asked: p2, expect: count(p1.hand) == 5 and count(p1.discards) == 5 and p1.played is empty, pick: "no"}
      - asked: p1
    expect: coins == count(played) and buys == 1 and any(card is farm for card in discards)

  - name: one play is one folk card, and it need not be used
    covers: [DB-003, DB-004]
    given: hold(first(market where it is bailiff, 1) + first(market where it is watchman, 1) + pennies(1))
    run: play_folk
    play: [{offered: [bailiff, watchman, "no"], pick: watchman}]
    expect: plays == 0 and count(played) == 1

  - name: a player may keep their folk in hand
    covers: [DB-004]
    given: hold(first(market where it is crier, 1))
    run: play_folk
    play: ["no"]
    expect: plays == 1 and played is empty

  - name: the discards are shuffled only when the deck runs out
    covers: [DB-008]
    given: |
      move hand to discards
      draw 3 from deck to discards
      let rest = (card for card in deck)
    run: draw_cards(5)
    expect: all(card in hand for card in rest) and count(deck) == 5 and discards is empty

  - name: the round is played out after the last castle
    covers: [DB-019]
    given: |
      move first(market where it is castle, 7) to scrapheap
      hold(first(market where it is ducat, 3))
    play: [castle, {asked: p2, pick: "no"}]
    over: true
    scores: [9, 3]

  - name: two cards sold out do not end the game, and three do
    covers: [DB-019]
    given: |
      move market where it is rats or it is crier to scrapheap
      move pennies(9) to scrapheap
    play: ["no", "no", penny, "no"]
    over: true

  - name: the 25th round is the last
    covers: [DB-019]
    play: [{pick_last_until: false}]
    expect: round == 25
    over: true

  - name: all cards score wherever they are, and fewer cards break a tie
    covers: [DB-020]
    given: |
      move first(market where it is castle) to p1.discards
      move first(market where it is rats) to p1.hand
      move first(market where it is farm) to p2.deck
      move first(market where it is cottage, 2) to p2.played
    run: end game
    scores: [8, 8]
    winners: [p1]
