boards:
  road: {shape: track, length: 4, first: 0}
  ring: {shape: track, length: 5, loops: true}
scenarios:
  - name: geometry
    run: pass
    expect: |
      road[0].toward(0) == road[1] and road[0].toward(1) is none and last(road).x == 3
      ring[5].toward(0) == ring[1] and path(ring[1], ring[4]) == [ring[1], ring[5], ring[4]]
  - name: a line runs along it
    run: pass
    expect: longest_line(road[2], it.x > 0) == 3 and longest_line(ring[1], it.x != 3) == 4 and longest_line(ring[1], true) == 5
