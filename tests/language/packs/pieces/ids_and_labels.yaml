format: 2
kinds: {card: {}}
components: {card: {fox: {copies: 2, label: Red Fox}, owl: {}}}
zones: {hand: {per: player, contains: card, seen_by: owner}, shown: {per: player, holds: card}}
scenarios:
  - name: of the same component
    run: |
      choose card in hand
      move (other in hand where other.id == card.id) to shown
    play: [fox]
    expect: count(shown) == 2 and top(hand).id == owl
  - {name: a label, run: pass, expect: first(hand).label == "Red Fox"}
  - {name: a hidden piece's id is a horizon, run: pass, expect: possible(require first(p2.hand).id == owl)}
