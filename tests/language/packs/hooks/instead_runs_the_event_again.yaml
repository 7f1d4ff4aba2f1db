procedures: {work: gain 1 wood}
rules:
  twice: {instead: work, do: "repeat 2 times: work"}
  tip: {after: work, do: gain 1 gold}
scenarios:
  - {name: without firing itself, run: work, expect: wood == 2 and gold == 2}
