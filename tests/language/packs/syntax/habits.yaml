procedures:
  a: "if wood = 1: pass"  # error: `=` does not fit  # hint: Write `==`
  b: |
    if wood > 1: pass
    elif wood > 0: pass  # error: does not fit  # hint: `else if`
  c: if wood > 1 then pass  # error: does not fit  # hint: `if CONDITION:`
  d: gain 1.5 wood  # error: does not fit  # hint: only whole numbers
  e: require 1 < wood < 3  # error: `<` does not fit  # hint: two things at a time
  f: wood++  # error: `+` does not fit  # hint: `+= 1`
  g: "for each p in players: pass"  # error: does not fit  # hint: `for NAME in LIST:`
  h: choose a card from hand  # error: does not fit  # hint: `choose NAME in LIST`
  i: may gain 1 wood  # error: does not fit  # hint: `may:`
  j: "repeat 3: pass"  # error: does not fit  # hint: `repeat N times:`
  k: |
    if wood > 1  # error: ends too soon  # hint: End this line with `:`
      pass
  l: let to = 1  # error: `to` does not fit  # hint: a word of the language
  m: require count(players wehre it.wood > 0) > 0  # error: does not fit  # hint: `where`
  n: chose n in 1..3 "How many?"  # error: no verb named `chose`  # hint: `choose`
  o: gain 1 +  # error: ends too soon  # hint: A value should come here
  p: wood *= 2  # error: does not fit  # hint: `x = x * 2`
  q: "for p in others: as p: pass"  # error: does not fit  # hint: on the next line
  r: |
    if wood > 0: pass
    else if possible: pass  # error: does not fit  # hint: under `else:`
  s: |
    pass
    else: pass  # error: `else` does not fit  # hint: same column
  t: gain 1 wood and 1 stone  # error: `and` joins conditions  # hint: comma
  u: |
    while true:
      break  # error: `break`  # hint: `stop`
  v: x = 1  # error: nothing named `x`  # hint: `let x =
  w: require wood > 0 'Needs wood'  # error: no use for `'`  # hint: double quotes
  x: gain 1 wood if wood > 0  # error: ends too soon  # hint: `if CONDITION: STATEMENT`
