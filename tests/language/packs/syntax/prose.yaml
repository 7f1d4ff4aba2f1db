procedures:
  a: require wood => 1  # error: does not fit  # hint: `>=`
  b: // a remark  # error: does not fit  # hint: starts with `#`
  c: "at the end of turn: pass"  # error: does not fit  # hint: `at end of turn:`
  d: end of turn  # error: does not fit  # hint: `end turn`
  e: wood == 1  # error: does not fit  # hint: Write `=` to set
  f: require wood is 1  # error: does not fit  # hint: `==`
  g: gain wood 2  # error: does not fit  # hint: before the resource
  h: gain 1 wood 1 stone  # error: does not fit  # hint: with a comma
  i: move top(box) into box  # error: does not fit  # hint: `to`
  j: choose n in 1..3 "Which?" where n > 1  # error: does not fit  # hint: The prompt comes last
  k: choose 1 of players  # error: does not fit  # hint: `choose NAME in LIST`
  l: require wood > 0, "No wood."  # error: does not fit  # hint: no comma
