kinds: {card: {fields: {cost: bundle, vp: {type: number, default: 0}}}}  # error: must say when those are active
components:
  card:
    a: {}  # error: `a` needs `cost`
    b: {cots: 1 wood}  # error: no field named `cots`  # hint: `cost`
    c: {cost: 3}  # error: but an amount of resources
    d: {cost: 0, vp: wood}  # error: known before the game starts  # hint: formula
    e: {cost: 0, stand_in: [pv]}  # error: no field named `pv`
    f: {cost: 0, ability: {after: gain, do: pass}}
zones:
  deck: {contains: 2 card, whole_sets: true, capacity: 3}  # error: its capacity is 3
  pile: {seen_by: owner}  # error: belongs to no player
