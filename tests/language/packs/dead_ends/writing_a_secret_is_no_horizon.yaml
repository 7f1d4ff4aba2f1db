format: 2
resources: {gold: {}, shame: {start: 1, seen_by: owner}}
state: {suspicion: {per: player, start: 0, seen_by: owner}}
procedures:
  slander: |
    next(me).suspicion += 1
    pay 2 gold
  mock: |
    as next(me): gain 1 shame
    pay 2 gold
  praise: |
    as next(me): lose 1 shame
    pay 2 gold
scenarios:
  - {name: none is possible without gold, run: pass, expect: not possible(slander) and not possible(mock) and not possible(praise)}
  - {name: with gold, given: gold = 2, run: slander, expect: p2.suspicion == 1}
