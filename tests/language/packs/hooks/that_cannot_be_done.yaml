procedures: {work: gain 1 gold, toll: gain 1 gold}
rules:
  swap: {instead: work, do: pay 1 wood}
  tip: {after: work, do: pay 1 stone}
  gate: {before: toll, do: pay 1 wood}
scenarios:
  - {name: instead and after are skipped, run: work, expect: gold == 1}
  - {name: before forbids the event, run: pass, expect: not possible(toll)}
