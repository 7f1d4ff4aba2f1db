format: 2
kinds: {note: {}, room: {active_in: [house]}}
components:
  room:
    archive:
      ability:
        after: study
        do: |
          choose note in hand
          remove note
          gain 2 gold
    library: {ability: {after: study, do: draw 1 from pile to hand}}
    garden: {ability: {after: study, do: gain 1 wood}}
    shed: {ability: {after: study, do: gain 1 wood}}
    mill: {ability: {after: study, do: wood = 2 * wood}}
    porch: {ability: {after: study, priority: 1, do: wood = 2 * wood}}
    attic: {ability: {after: study, fixed_order: true, do: wood = 2 * wood}}
    ferry: {ability: {instead: travel, do: gain 1 stone}}
    bridge: {ability: {instead: travel, do: gain 2 stone}}
zones:
  pile: {contains: 5 note}
  hand: {per: player, holds: note}
  plans: {contains: room}
  house: {per: player, holds: room}
procedures: {study: pass, travel: pass}
scenarios:
  - name: draw first and then discard
    given: move [archive, library] to house
    run: study
    play: [{asked: p1, pick: library}]
    expect: gold == 2 and count(pile) == 4 and hand is empty
  - name: nobody is asked if the order cannot matter
    given: move [garden, shed, library] to house
    run: study
    expect: wood == 2 and count(hand) == 1
  - name: add and then double
    given: move [garden, mill] to house
    run: study
    play: [garden]
    expect: wood == 2
  - name: double and then add
    given: move [garden, mill] to house
    run: study
    play: [mill]
    expect: wood == 1
  - {name: a priority settles it, given: "move [garden, porch] to house", run: study, expect: wood == 2}
  - {name: so does a fixed order, given: "move [garden, attic] to house", run: study, expect: wood == 1}
  - name: of two replacements the holder picks one
    given: move [ferry, bridge] to house
    run: travel
    play: [{offered: [bridge, ferry], pick: ferry}]
    expect: stone == 1
