boards:
  disc: {shape: hex, radius: 2}
  flat:
    shape: hex
    origin: o
    drawing: |2
        .
      .   .
        o
      .   .
        .
  pointy:
    shape: hex
    orientation: pointy
    drawing: |2
       . .
      . . .
       . .
scenarios:
  - name: geometry
    run: pass
    expect: |
      count(disc) == 19 and distance(disc[-2, 0], disc[2, -2]) == 4 and longest_line(disc[0, 0], true) == 5
      count(flat[0, 0].neighbours) == 6 and flat[0, 0].toward(0) == first(flat)
      count(pointy[0, 0].neighbours) == 6 and count(pointy.rows) == 3
      encloses(disc[0, 0].neighbours, disc[0, 0]) and not encloses(disc[0, 0].neighbours, disc[2, 0])
