format: 2
game:
  id: tile-layer
  title: Lanes and Towns
  players: 2..4
  summary: Lay tiles to grow a countryside, and have the most settlers in its lanes and towns.
  credits: Made as an example of Rulewright.

params:
  settlers: {value: 4, help: How many settlers each player has.}
  fair_bonus: {value: 3, help: What each fair adds to a finished lane or town.}

enums:
  ground: [meadow, lane, town]

resources:
  points: {}

kinds:
  tile:
    sides: ground
    total: 30
    fields:
      fair: {type: truth, default: false}
  settler: {}

zones:
  stack: {contains: tile, seen_by: nobody}
  drawn: {holds: tile, capacity: 1}
  camp: {per: player, contains: settlers settler}

boards:
  land: {shape: square, grows: true, holds: tile}
  sites: {shape: edges, of: land, holds: settler}

values:
  settlers_in:
    help: Those anywhere in the lane or town that runs through a site.
    takes: {site: sites cell}
    is: flatten(site.feature)
  worth:
    help: What a lane or a town scores as it stands.
    takes: {site: sites cell}
    is: |
      if site is not closed: return count(site.tiles)
      let per_tile = 2 if site.terrain is town else 1
      return per_tile * count(site.tiles) + fair_bonus * count(site.tiles where it.fair)
  my_claims:
    help: One site for each lane or town in which nobody has more settlers than I do.
    is: distinct(first(site.feature) for site in sites.occupied where me in majority(settlers_in(site)))

procedures:
  lay:
    takes: {tile: tile}
    do: |
      choose cell in land where it is empty "Lay the {tile} where?"
      rotate tile
      require fits(tile, cell) "Each side must match the tile next to it."
      move tile to cell
      settle(cell)
      for site in cell.features where it is closed: pay_out(site)
  settle:
    takes: {cell: land cell}
    do: |
      may choose site in cell.features where it.terrain is not meadow "Put a settler where?" as "The {site.terrain} at {site}":
        require settlers_in(site) is empty "Someone has settled in that {site.terrain} already."
        move top(camp) to site
  pay_out:
    takes: {site: sites cell}
    do: |
      for player in majority(settlers_in(site)):
        tell "{player} scores a finished {site.terrain} of {count(site.tiles)} tiles."
        as player: gain worth(site) points
      for settler in settlers_in(site): move settler to settler.owner.camp

phases:
  setup:
    do: |
      move old_gate to land[0, 0]
      shuffle stack
  game:
    turns: {until: stack is empty}
    turn: |
      draw 1 from stack to drawn
      if possible: lay(top(drawn))
      else:
        tell "The {top(drawn)} fits nowhere."
        remove drawn

scoring:
  lines:
    finished: {label: Finished lanes and towns, is: points}
    unfinished: {label: Unfinished lanes and towns, is: sum(worth(site) for site in my_claims)}
  tie_breaks:
    settlers_in_camp: count(camp)

invariants:
  no_settler_is_lost: count(camp) + count(mine(sites.pieces)) == settlers
  no_settler_is_on_meadow: all(site.terrain is not meadow for site in sites.occupied)

hints:
  spare_settlers: 10 * min(count(stack), 12) * count(camp)

display:
  colours: {meadow: green, lane: yellow, town: red}
  tints: {meadow: "#a9cf8b", lane: "#efe3c2", town: "#c9825a"}
  symbols: {settler: S, meadow: ".", lane: "+", town: "#"}
  icons: {points: star, settler: pawn, fair: flag}
  shapes: {settler: token}
  count: [camp]
