procedures:
  bid_twice: |
    choose n in 1..2 where n == 2 "First?"
    gain n wood
    as next(me):
      choose m in 2..3 "Second?"
      gain m gold
  pick_twice: |
    choose n in [1]
    choose m in 2..3
    gain n + m wood
scenarios:
  - name: a step that checks the lone option picks it, and leaves the next decision open
    run: bid_twice
    play: [{offered: [2], pick: 2}, 3]
    expect: wood == 2 and p2.gold == 3
  - name: so does a step that refuses what only the lone choice knows
    run: bid_twice
    play: [{refused: [1], pick: 2}, 3]
    expect: p2.gold == 3
  - name: its conditions are tested as things stood at the lone option
    run: bid_twice
    play: [{offered: [2], expect: wood == 0, pick: 2}, {asked: p2, expect: wood == 2, pick: 3}]
  - name: a pick follows the check in the step before it
    run: bid_twice
    play: [{offered: [2]}, 2, 3]
    expect: p2.gold == 3
  - name: a bare pick answers the pending decision
    run: bid_twice
    play: [2]
    expect: p2.gold == 2
  - name: the options of one decision and a pick of the next
    run: bid_twice
    play: [{offered: [2], pick: 3}]  # error: checks "First?", where `3` is not on offer  # hint: its own step
  - name: a refusal of one decision and a pick of the next
    run: bid_twice
    play: [{refused: [1], pick: 3}]  # error: does not know of `1`  # hint: p1's "First?"
  - name: the player of one decision and the options of another
    run: bid_twice
    play: [{asked: p2, offered: [2], pick: 2}]  # error: These are not the options
  - name: a step does not go back from the decision that the last one checked
    run: pick_twice
    play: [{offered: [2, 3]}, 1, 3]  # error: `1` is not on offer
  - name: a lone option cannot be refused
    run: pick_twice
    play: [{refused: [1]}]  # error: was the only option
