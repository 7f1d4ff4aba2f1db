boards:
  isle: {shape: hex, radius: 2}
  roads: {shape: edges, of: isle}
  sites: {shape: corners, of: isle}
  grid: {shape: square, width: 5, height: 4}
scenarios:
  - {name: nineteen hexes, run: pass, expect: count(roads) == 72 and count(sites) == 54}
  - name: three of each meet at a corner
    run: let site = first(isle[0, 0].corners)
    expect: |
      count(site.cells) == 3 and count(site.edges) == 3 and count(site.neighbours) == 3
      between(site, first(site.neighbours)) in site.edges
  - {name: a walk round one hex, run: pass, expect: "perimeter([isle[0, 0]]) == isle[0, 0].neighbours"}
  - {name: round two, run: pass, expect: "count(perimeter([isle[0, 0], isle[0, 1]])) == 8"}
  - name: round a bend of squares
    run: let way = perimeter([grid[2, 2], grid[2, 3], grid[3, 3]])
    expect: count(way) == 12 and first(way, 4) == [grid[2, 1], grid[3, 1], grid[3, 2], grid[4, 2]]
