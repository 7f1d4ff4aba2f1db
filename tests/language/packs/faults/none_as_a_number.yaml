zones: {hand: {}}
scenarios:
  - name: in a sum
    run: gain first(1..wood) + 1 wood  # error: is none  # hint: Check it first
  - name: as a player
    run: "as top(hand).owner: pass"  # error: is none
  - name: set through
    run: top(hand).owner = me  # error: is none
