# The military track and attacks.

params:
  final_space_vp: 9
  attack_exchange: {value: 1 basic, help: What the exchange bonus takes for 1 Gold.}
  start_is_a_divider: {value: false, help: Whether a marker that has crossed no divider moves back to the start (ORI-R23).}

kinds:
  marker: {}
  military_marker: {parent: marker}

components:
  military_marker:
    army: {label: marker}

zones:
  markers: {per: player, holds: marker, contains: [army, temple_marker]}

values:
  weaker_markers: count(military.pieces where it.cell.x < army.cell.x)
  attack_points: weaker_markers + army.cell.dividers
  space_after:
    takes: {spaces: number}
    is: military[army.cell.x + spaces] or last(military)
  fallback_space:
    help: Where a marker moves back to at the end of the round.
    takes: {space: military cell}
    is: |
      if (space.dividers == 0 and not start_is_a_divider) or space == last(military):
        return space
      return first(military where it.dividers == space.dividers)

procedures:
  advance:
    takes: {spaces: number}
    do: |
      let start = army.cell
      let target = space_after(spaces)
      if target != start:
        move army to target
        gain target.dividers - start.dividers superiority
        if target == last(military): gain final_space_vp vp
  attack: |
    let space = army.cell
    gain space.bonus
    if space.exchange:
      may "Spend a basic resource for 1 Gold?":
        pay attack_exchange
        gain 1 gold
    [points] gain attack_points vp
  advance_and_attack:
    takes: {spaces: number}
    do: |
      choose 1..2 of "Advance, attack, or both in either order?":
        advance "{advance_words(spaces)}": advance(spaces)
        attack "{attack_words}": attack
  advance_or_attack:
    takes: {spaces: number}
    do: |
      choose one of "Advance or attack?":
        advance "{advance_words(spaces)}": advance(spaces)
        attack "{attack_words}": attack
