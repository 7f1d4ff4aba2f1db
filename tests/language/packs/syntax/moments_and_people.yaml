procedures:
  p0: |
    at the start of my next turn: pass  # error: does not fit  # hint: `at start of my next turn:`
  p1: |
    at beginning of next turn: pass  # error: does not fit  # hint: `at start of my next turn:`
  p2: |
    at end of your next turn: pass  # error: does not fit  # hint: `at end of my next turn:`
  p3: |
    gold += 1 until the end of the turn  # error: does not fit  # hint: `until end of turn`
  p4: |
    gold += 1 this turn  # error: does not fit  # hint: `until end of turn`
  p5: |
    gain 1 gold until end of turn  # error: does not fit  # hint: Only an assignment
  p6: |
    until end of turn: gold += 1  # error: does not fit  # hint: The change comes first
  p7: |
    at the same time: choose n in 1..2  # error: does not fit  # hint: `simultaneously:`
  p8: |
    all players simultaneously: choose n in 1..2  # error: does not fit  # hint: `simultaneously:`
  p9: |
    simultaneous: choose n in 1..2  # error: There is no  # hint: `simultaneously:`
  p10: |
    bargain with next(me): pass  # error: does not fit  # hint: `let` or `choose` the partner
  p11: |
    give me 1 wood  # error: does not fit  # hint: `give AMOUNT to PLAYER`
  p12: |
    pay 1 wood to me  # error: is written  # hint: `give AMOUNT to PLAYER`
  p13: |
    steal 1 wood from me  # error: There is no  # hint: `take AMOUNT from PLAYER`
  p14: |
    pass wood to next(me)  # error: is written  # hint: `circulate
  p15: |
    at start of my next turn: gain 1 +  # error: ends too soon  # hint: A value should come
