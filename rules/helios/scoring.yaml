params:
  corner_vp: 4
  mana_vp: 1
  mana_breaks_ties: {value: false, help: Whether the tie-break counts mana as a resource (HEL-R31).}

values:
  corner_points: corner_vp
  mana_points: mana_vp

scoring:
  lines:
    bag: {label: VP in the bag, is: vp}
    corners: corner_points * count(shore where it.corner)
    bonus_tokens: sum(token.rate * token.counts for token in tokens where token is bonus_token)
    buildings: sum(building.vp for building in city)
    characters: sum(character.rate * character.counts for character in characters where character.active)
    mana: mana_points * mana
  tie_breaks:
    resources: any + mana if mana_breaks_ties else any
