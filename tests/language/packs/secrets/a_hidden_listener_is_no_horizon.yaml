kinds: {card: {active_in: [hand]}}
components:
  card:
    herald: {ability: {after: buy, by: anyone, other_than_this: true, do: gain 1 gold}}
    blank: {}
zones: {hand: {per: player, contains: card, seen_by: owner}}
procedures: {buy: pay 3 gold}
scenarios:
  - {name: the price is still checked, run: pass, expect: not possible(buy)}
