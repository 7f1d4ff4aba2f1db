# The action "move the sun", and what it lights. Where it can go is worked out in sun_paths.yaml.

params:
  revolution_vp: 5
  one_revolution_a_turn: {value: true, help: "Otherwise each move of a turn can score one (HEL-R08)."}

state:
  sun: {per: player, type: cell}
  sun_visit: {per: player, start: 1, help: "In the neck of a pocket, 1 is on the way in and 2 on the way out."}
  has_revolved: {per: player, start: false, resets: turn}

values:
  sun_reach: {is: sun_range, help: The most steps in one move.}
  revolution_points: revolution_vp
  temple_points:
    takes: {token: token}
    is: count(cluster(token))
  production_limit: {is: 1, help: A lit land produces while it holds fewer resources than this.}
  scores_a_revolution:
    takes: {way: route}
    is: way.has_lapped and not (one_revolution_a_turn and has_revolved)
  lit_from:
    takes: {cell: cell}
    is: tokens where it.cell in cell.neighbours
  produce:
    help: What a token gives when it is lit.
    takes: {token: token}
    is: |
      if token.temple: return temple_points(token) vp
      return 1 token.produces if token is land_token and count(token.resources) < production_limit else 0

actions:
  move_sun:
    label: Move the sun
    group: bonus
    do: |
      [stopping_place] choose cell in (orbit[way.place] for way in routes) "Where does the sun stop and shine?" as "{cell}: {sunshine_words(cell)}"
      let ways = routes where orbit[it.place] == cell
      let way = first(ways where it.has_lapped) or first(ways)
      sun = cell
      sun_visit = position(way.place, places_of(cell))
      if scores_a_revolution(way):
        has_revolved = true
        revolution
      for token in lit_from(cell):
        light(token)

procedures:
  revolution: |
    tell "The sun completes a revolution."
    gain revolution_points vp
  light:
    takes: {token: token}
    do: |
      if token.temple:
        tell "The sun lights the temple on the {token}."
        gain produce(token)
      else:
        gain produce(token) on token
