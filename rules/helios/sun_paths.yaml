# The ways that the sun can go: rulings HEL-R01 to HEL-R09. Directions count clockwise.

records:
  # A place on the clockwise ring. A cell in the neck of a bay is passed twice, so the cell alone is not enough.
  station: {cell: cell, anchor: cell}
  route: {station: station, lapped: truth}

values:
  outside:
    help: The free cells that are joined to the rim.
    is: reach(first(board where it.terrain is rim), it.neighbours where it not in land)

  dead_ends:
    help: The cells with one way out, and the tunnels that lead to them. The deepest come first.
    is: |
      let found = []
      while true:
        let closed = land + found
        let more = cell in shore - found where count(cell.neighbours - closed) <= 1
        if more is empty:
          return found
        found += more

  solid: {is: land + dead_ends, help: What the sun goes round.}

  station_at:
    help: Of a run of solid neighbours, a station's anchor is the first, reading clockwise.
    takes: {cell: cell, anchor: cell}
    is: |
      let side = direction(cell, anchor)
      let walls = solid
      while cell not in walls and cell.toward(side - 1) in walls:
        side -= 1
      return station(cell, cell.toward(side))

  next_station:
    takes: {here: station}
    is: station_at(here.cell.toward(direction(here.cell, here.anchor) - 1), here.anchor)

  way_out:
    takes: {dead_end: cell}
    is: |
      let deeper = first(dead_ends, position(dead_end, dead_ends))
      return station_at(first(dead_end.neighbours - land - deeper), dead_end)

  steps_from:
    help: The next station, and any later one that is adjacent, unless the step would cut the territory off.
    takes: {here: station}
    is: |
      if here.cell in dead_ends:
        return [way_out(here.cell)]
      let steps = []
      let way = [here.cell]
      for there in reach(here, [next_station(it)]) - [here]:
        way += [there.cell]
        if there.cell in here.cell.neighbours and not encloses(way, centre):
          if not any(step.cell == there.cell for step in steps):
            steps += [there]
      return steps

  onward:
    takes: {so_far: route}
    is: |
      let is_off_the_line = not so_far.station.cell.revolution
      return route(step, so_far.lapped or (is_off_the_line and step.cell.revolution)) for step in steps_from(so_far.station)

  routes:
    help: Every move of at most so many steps that ends on another cell.
    takes: {steps: number}
    is: |
      let start = route(station_at(sun, sun_anchor), false)
      return way in reach(start, onward(it), steps) where way.station.cell != sun
