procedures:
  a: require wood > 0 && gold > 0  # error: `&`  # hint: `and`
  b: require wood > 0 || gold > 0  # error: `|`  # hint: `or`
  c: require !true  # error: `!`  # hint: `not`
  d: wood = 5 % 2  # error: `%`  # hint: `mod`
  e: pass; pass  # error: `;`  # hint: one statement on each line
  f: if true { pass }  # error: `{`  # hint: indented
  g: wood = 2 × 3  # error: `×`  # hint: `*`
  h: wood = 3 – 2  # error: `–`  # hint: `-`
  i: tell “hello"  # error: `“`  # hint: straight quotes
  j: tell "hello  # error: `"`  # hint: no closing quote
  k: gain 1​wood  # error: invisible character
  l: gain 1 ​wood  # error: invisible character
  m: tell "a { b"  # error: go round something to show
  n: wood = max(1, 2  # error: `(` is never closed
  o: |
    wood = max(1, 2  # error: `(` is never closed
    gain 1 wood
