game: {id: case, players: 1}
automata: {rival: {competes: true}}
procedures: {work: "[wage] gain 1 gold"}
rules:
  rival_earns_more: {modify: work.wage, for: rival, add: 2 gold}
  players_find_wood: {after: work, for: players, when: gold > 0, do: gain 1 wood}
scoring: {lines: {gold: gold}}
scenarios:
  - name: each has its own rules
    run: |
      work
      as rival: work
    expect: gold == 1 and wood == 1 and rival.gold == 3 and rival.wood == 0
  - {name: it takes the win, given: rival.gold = 1, winners: []}
  - {name: unless it is beaten, given: gold = 1, winners: [p1]}
  - {name: by the verb too, given: gold = 1, run: "as rival: win", winners: []}
