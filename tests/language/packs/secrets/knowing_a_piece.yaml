kinds: {card: {fields: {rank: number, suit: number}, back: [suit]}}
components: {card: {low: {rank: 1, suit: 1}, high: {rank: 2, suit: 1}}}
zones: {deck: {contains: card, seen_by: nobody}, hand: {per: player, seen_by: owner}}
values:
  # A trial cannot fail on what its player cannot see.
  knows_top: not possible(require top(deck).rank == 9)
scenarios:
  - {name: only its back is seen, run: pass, expect: not knows_top and not possible(require top(deck).suit == 9)}
  - {name: it is named by its place, run: choose card in deck, play: [{offered: [deck#1, deck#2]}]}
  - {name: revealed to one, run: reveal top(deck) to p2, expect: p2.knows_top and not p1.knows_top}
  - name: remembered once seen
    run: |
      draw 1 from deck to hand
      move hand to deck
    expect: p1.knows_top and not p2.knows_top
  - name: until it is shuffled or hidden
    run: |
      reveal deck
      require p2.knows_top
      hide top(deck)
      require not p2.knows_top
      shuffle deck
    expect: not knows_top
