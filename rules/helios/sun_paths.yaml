# Where the sun can go: rulings HEL-R01 to HEL-R09. A place is a position in the orbit, counted from 1.

records:
  route: {place: number, has_lapped: truth}

values:
  orbit:
    help: The cells round my tokens, clockwise. The neck of a pocket comes twice, on the way in and on the way out.
    is: perimeter(land)
  places_of:
    takes: {cell: cell}
    is: place in 1..count(orbit) where orbit[place] == cell
  stretch:
    help: The orbit from one place on to another.
    takes: {start: number, finish: number}
    is: first(rotated(orbit, start - 1), (finish - start) mod count(orbit) + 1)
  dead_ends:
    help: The cells with one free side, and then the tunnels that lead to them.
    is: |
      let found = []
      while true:
        let more = cell in shore - found where count(cell.neighbours - land - found) <= 1
        if more is empty: return found
        found += more
  steps_from:
    help: To an adjacent cell further on, by a shortcut too. In a dead end, only the way out is open.
    takes: {place: number}
    is: |
      let here = orbit[place]
      let barred = first(dead_ends, position(here, dead_ends)) if here in dead_ends else dead_ends
      let adjacent = flatten(places_of(cell) for cell in here.neighbours - land - barred)
      return adjacent where not encloses(stretch(place, it), centre)
  one_step_longer:
    takes: {way: route}
    is: |
      (route(step, way.has_lapped or (orbit[step].revolution and not orbit[way.place].revolution))
       for step in steps_from(way.place))
  routes:
    help: Every move within the sun's reach that ends on another cell, the shortest first.
    is: |
      let start = route(lookup(places_of(sun), sun_visit), false)
      return reach(start, one_step_longer(it), sun_reach) where orbit[it.place] != sun
