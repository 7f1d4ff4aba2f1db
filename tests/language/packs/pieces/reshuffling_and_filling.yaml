kinds: {card: {}}
zones:
  deck: {contains: 2 card, seen_by: nobody}
  discard: {contains: 3 card}
  hand: {per: player, holds: card}
boards:
  row: {shape: track, length: 4}
scenarios:
  - name: the discards are left alone while the deck lasts
    run: draw 2 from deck to hand reshuffling discard
    expect: count(hand) == 2 and count(discard) == 3
  - name: the deck is used up first, and then rebuilt
    given: let last_cards = reversed(deck)
    run: draw 3 from deck to hand reshuffling discard
    expect: first(hand, 2) == last_cards and count(hand) == 3 and count(deck) == 2 and discard is empty
  - name: with too few in all, it draws what there is
    run: draw 9 from deck to hand reshuffling discard
    expect: count(mine(every(card))) == 5
  - name: filling skips what is taken, and stops with the deck
    given: move top(discard) to row[2]
    run: fill row from deck
    expect: (count(cell) for cell in row) == [1, 1, 1, 0]
