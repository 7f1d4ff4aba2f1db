procedures:
  one: |
    choose one of "Take what?":
      timber "{gold + 1} wood": gain 1 wood
      rubble if stone == 0: gain 1 stone
      nugget if stone > 0: gain 1 gold
      buy: pay 1 gold
  some: |
    choose 1..2 of:
      a: gain 1 wood
      b: gain 1 stone
      c: gain 1 gold
      may boast: tell "{me} boasts."
  each: |
    in any order:
      spend: pay 1 wood
      earn: gain 1 wood
      dig: gain 1 stone
      never if false: gain 1 gold
scenarios:
  - {name: one of, run: one, play: [{offered: [timber, rubble], pick: rubble}], expect: stone == 1}
  - name: a range counts the branches without may
    run: some
    play:
      - {offered: [a, b, c, boast], pick: b}
      - {offered: [a, c, boast, done], pick: a}
      - {offered: [boast, done], pick: done}
  - name: in any order offers only orders that work
    run: each
    play: [{offered: [earn, dig], pick: earn}, {offered: [spend, dig], pick: dig}]
    expect: wood == 0 and stone == 1 and gold == 0
