boards:
  map: {shape: graph, links: {port: [town], town: [mine], mine: [], isle: []}}
scenarios:
  - name: links go both ways
    run: choose stop_at in map[town].neighbours
    play: [{offered: [port, mine], pick: mine}]
    expect: distance(map[mine], map[port]) == 2 and distance(map[port], map[isle]) is none and path(map[port], map[isle]) == []
