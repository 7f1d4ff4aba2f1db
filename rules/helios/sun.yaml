# The action "move the sun", and what it lights. Where it can go is worked out in sun_paths.yaml.

params:
  revolution_vp: 5

state:
  sun: {per: player, type: cell}
  sun_anchor: {per: player, type: cell, help: A solid cell that the sun has on its right.}

values:
  sun_reach: {is: sun_range, help: The most steps in one move.}
  revolution_points: revolution_vp
  temple_points:
    takes: {token: token}
    is: count(cluster(token))
  production_limit: {is: 1, help: A lit land produces while it holds fewer resources than this.}

actions:
  move_sun:
    label: Move the sun
    group: bonus
    do: |
      let ways = routes(sun_reach)
      [stopping_place] choose cell in (way.station.cell for way in ways) "Move the sun to where?"
      ways = ways where it.station.cell == cell
      choose anchor in (way.station.anchor for way in ways) "It passes {cell} twice. Stop with which cell on its right?"
      ways = ways where it.station.anchor == anchor
      choose lapped in (way.lapped for way in ways) "Go by way of the revolution cells?"
      sun = cell
      sun_anchor = anchor
      if lapped:
        revolution
      for token in tokens where it.cell in cell.neighbours:
        light(token)

procedures:
  revolution: |
    tell "The sun completes a revolution."
    gain revolution_points vp
  light:
    takes: {token: token}
    do: |
      if token.temple:
        tell "The sun lights the temple at {token.cell}."
        gain temple_points(token) vp
      else if token is land_token and count(token.resources) < production_limit:
        gain 1 token.produces on token
