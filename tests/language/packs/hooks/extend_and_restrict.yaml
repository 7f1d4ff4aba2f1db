procedures:
  take: |
    [pick] choose n in 1..3
    gain n wood
    [more] may choose extra in 1..2: gain extra stone
rules:
  a: {restrict: take.pick, to: it mod 2 == 1}
  b: {extend: take.pick, with: [6, 7]}
  c: {extend: take.more, with: [n]}
  d: {after: take.pick, do: gain result gold}
scenarios:
  - name: added options are restricted too
    run: take
    play: [{offered: [1, 3, 7], pick: 7}, {offered: [1, 2, 7, "no"], pick: 7}]
    expect: wood == 7 and stone == 7 and gold == 7
