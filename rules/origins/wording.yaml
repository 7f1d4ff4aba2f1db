# What the options say. No rule reads these.

values:
  bonus_words:
    takes: {worker: worker, site: site}
    is: |
      ", with its bonus" if earns_bonus(worker, site) else ""
  climb_words:
    takes: {shrine: temple, steps: number}
    is: |
      "{shrine}, to step {step_after(shrine, steps).x} ({step_after(shrine, steps).vp} VP)"
  advance_words:
    takes: {spaces: number}
    is: |
      let tokens = space_after(spaces).dividers - army.cell.dividers
      let gains = tokens superiority + (final_space_vp vp if space_after(spaces) == last(military) and army.cell != last(military) else 0)
      if gains is empty: return "Advance {spaces} on the military track"
      return "Advance {spaces} on the military track, and gain {gains}"
  attack_words: |
    let gains = army.cell.bonus + attack_points vp
    return "Attack, for {gains}; you may then buy 1 Gold" if army.cell.exchange else "Attack, for {gains}"
  tile_words:
    takes: {tile: market_building}
    is: |
      "{tile}" if tile in market.pieces else "{tile} (set aside)"
  pattern_words:
    takes: {corner: city cell}
    is: |
      if matching_cards(corner) is empty: return "no district card"
      return "a district card, for up to {max(card_points(card) for card in matching_cards(corner))} VP"
  activation_words:
    takes: {corner: city cell, die: citizen}
    is: |
      "activating nothing" if woken(corner, die) is empty else "activating the {woken(corner, die)}"
