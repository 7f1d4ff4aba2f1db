# What lies in and beside each region. The map is in sheets/; a citizen on one of its cells is in that region's circle.

kinds:
  sage: {}
  specialist_tile:
    parent: benefit_source
    fields:
      citizens: number
      opens_empty: {type: truth, default: false, help: Its region gets no idea in the setup.}

zones:
  card_slot: {label: card, per: map, holds: idea, capacity: 1}
  specialist_slot: {label: specialist tile, per: map, holds: specialist_tile, capacity: 1}
  presenters: {label: presenter, per: map, holds: citizen}
  inventors: {label: inventor, per: map, holds: citizen, capacity: 1}
  innovators: {label: innovator, per: map, holds: citizen, capacity: 1}
  wealth_pile: {label: wealth, per: map, holds: wealth_tile}
  sage_space: {label: sage, per: map, holds: sage, capacity: 1}
  knowledge: {per: map, holds: knowledge_tile, capacity: 1}
  influence_spaces: {label: influence tokens, per: map, holds: influence_token}

values:
  card_in: {takes: {region: map cell}, is: top(region.card_slot)}
  has_idea: {takes: {region: map cell}, is: any(not card.invented for card in region.card_slot)}
  has_invention: {takes: {region: map cell}, is: any(card.invented for card in region.card_slot)}
  roles: {takes: {region: map cell}, is: region.presenters + region.inventors + region.innovators}
  settled_regions: map where mine(it) is not empty
  discipline_of:
    help: None if there is no card in the region or on offer.
    takes: {region: map cell}
    is: (card_in(region) or rightmost_idea).discipline

procedures:
  settle:
    takes: {region: map cell}
    do: draw 1 from reserve to region
  bring_home:
    takes: {region: map cell, number: number}
    do: |
      let shown = discipline_of(region)
      choose field in ([shown] if shown else discipline) "They become Specialists of which type?" as "{field} Specialists"
      move last(mine(region), number) to homes[field]
