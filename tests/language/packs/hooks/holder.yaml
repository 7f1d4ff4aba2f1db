state: {leader: {type: player}}
kinds: {law: {active_when: gold > 0, holder: leader}}
components: {law: {tithe: {ability: {after: work, by: anyone, do: gain 1 wood}}}}
procedures: {work: pass}
scenarios:
  - {name: none means inactive, given: gold = 1, run: work, expect: wood == 0}
  - name: the condition is about the holder
    given: |
      leader = p2
      p2.gold = 1
    run: work
    expect: p2.wood == 1 and p1.wood == 0
