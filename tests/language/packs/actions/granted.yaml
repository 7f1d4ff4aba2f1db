kinds: {card: {active_in: [played], state: {lit: 0}}}
components:
  card:
    candle:
      copies: 2
      ability: {action: Light it, group: anytime, limit: 1 per turn, when: gold == 0, do: self.lit += 1}
zones: {deck: {contains: card}, played: {per: player}}
scenarios:
  - name: each copy has its own limit
    given: move deck to played
    run: window anytime
    play: [candle, candle]
    expect: all(card.lit == 1 for card in played)
  - {name: only to the holder, given: move deck to p2.played, run: window anytime}
  - name: only when its condition holds
    given: |
      move deck to played
      gold = 1
    run: window anytime
