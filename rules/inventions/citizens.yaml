# A society's citizens: in reserve, Scholars in the academy, and Specialists at home or exhausted.

params:
  citizens_per_player: 30
  sages_fill_the_academy: {value: true, help: Whether a sage takes up a Scholar's place (INV-R28).}

kinds:
  citizen: {}

zones:
  reserve: {per: player, contains: citizens_per_player citizen}
  academy: {label: Scholars, per: player, holds: citizen}
  homes: {label: Specialists, per: player, by: discipline, holds: citizen}
  exhausted: {per: player, by: discipline, holds: citizen}

values:
  academy_cap: own_era
  academy_room: academy_cap - count(academy) - (count(sages) if sages_fill_the_academy else 0)
  quarters: {help: Where the citizens are who can be put to work., is: "[academy] + homes"}
  available: flatten(quarters)
  citizens_abroad: |
    mine(map.pieces + flatten(roles(region) for region in map) + flatten(tile.diplomats for tile in every(milestone)))

procedures:
  gain_specialists:
    takes: {field: discipline, number: number}
    do: draw number from reserve to homes[field]
  gain_any_specialist: |
    if reserve is not empty:
      choose field in discipline "Gain a Specialist of which type?" as "{field} ({count(homes[field])} at home)"
      gain_specialists(field, 1)
  gain_scholars:
    takes: {number: number}
    do: draw min(number, academy_room) from reserve to academy
  return_as_scholar:
    takes: {person: citizen}
    do: move person to (academy if academy_room > 0 else reserve)
  assign:
    help: Puts Specialists of one type to work. Scholars may stand in for any of them.
    takes: {field: discipline, number: number, post: zone of citizen, task: text}
    do: |
      require count(homes[field] + academy) >= number "It takes {number} {field} Specialists or Scholars."
      let fewest = max(0, number - count(homes[field]))
      let most = min(number, count(academy))
      choose scholars in fewest..most "{task} whom?" as "Use {workforce(field, number - scholars, scholars)}"
      draw scholars from academy to post
      draw number - scholars from homes[field] to post
  exhaust:
    takes: {field: discipline, number: number}
    do: assign(field, number, exhausted[field], "Exhaust")
