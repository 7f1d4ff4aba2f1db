format: 2
kinds: {unit: {active_in: [field]}}
components:
  unit:
    greenhouse: {ability: {after: play, do: gain 1 wood}}
    patron: {ability: {after: play, other_than_this: true, do: gain 1 stone}}
    bard: {ability: {after: destroy, by: anyone, do: gain 1 gold}}
    porter: {}
zones:
  hand: {per: player, contains: unit}
  field: {per: player, holds: unit}
  graves: {per: player, holds: unit}
procedures:
  play: {takes: {card: unit}, do: move card to field}
  destroy: {takes: {victim: unit}, do: move victim to victim.owner.graves}
scenarios:
  - {name: a card hears its own play, run: play(greenhouse), expect: wood == 1}
  - {name: other than this one, run: play(patron), expect: stone == 0}
  - {name: and then the next, given: play(patron), run: play(porter), expect: stone == 1}
  - {name: a card hears its own destruction, given: play(bard), run: destroy(bard), expect: gold == 1}
  - name: but not a later one
    given: move [bard, porter] to field
    run: "for unit in field: destroy(unit)"
    expect: gold == 1
  - name: at once it hears both
    given: move [bard, porter] to field
    run: |
      at once:
        for unit in field: destroy(unit)
        require gold == 0
    expect: gold == 2
  - name: cards that come in at once hear each other
    run: |
      at once:
        play(porter)
        play(greenhouse)
        play(patron)
    expect: wood == 3 and stone == 2
  - name: ending the turn inside the block still runs what it held back
    given: play(greenhouse)
    run: |
      at once:
        play(porter)
        end turn
    expect: wood == 2
