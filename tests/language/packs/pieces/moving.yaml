kinds: {card: {fields: {n: number}}}
components: {card: {a: {n: 1}, b: {n: 2}, c: {n: 3}, spare: {n: 4}}}
zones:
  deck: {contains: "a, b, c"}
  hand: {per: player, holds: card, capacity: 2}
values: {order_of: {takes: {pile: zone of card}, is: card.n for card in pile}}
scenarios:
  - {name: draw reverses and stops when full, run: draw 3 from deck to hand, expect: "order_of(hand) == [3, 2]"}
  - {name: several keep their order, run: "move last(deck, 2) to bottom of deck", expect: "order_of(deck) == [2, 3, 1]"}
  - {name: the rest start in the box, run: pass, expect: spare in box and spare.place == box and a.owner is none}
  - name: ownership stays on the table, and ends in the box
    run: |
      move [a, b] to p2.hand
      move a to deck
      remove b
      c.owner = p1
    expect: a.owner == p2 and b.owner is none and b in box and c.owner == p1
