values: {size: 1}
procedures:
  work: "[price] pay 1 wood"
rules:
  a: {after: wrok, do: pass}  # error: `wrok`  # hint: `work`
  b: {modify: work.prize, add: 1 wood}  # error: `work.prize`  # hint: `work.price`
  c: {modify: work, add: 1}  # error: has no amount to modify
  d: {after: size, do: pass}  # error: is a value  # hint: modify
  e: {restrict: work.price, to: true}  # error: not a labelled choice
  f: {before: work, after: work, do: pass}  # error: exactly one of
  g: {after: work}  # error: needs `do`
  h: {after: work, do: pass, add: 1}  # error: `add` does not go with `after`
  i: {after: work, do: pass, limit: once}  # error: `1 per turn`
  j: {instead: roll, do: pass}  # error: must have a result
  k: {action: Chop, do: pass}  # error: needs a `group`
  l: {modify: work.price, at_most: 1}  # error: `at_most` cannot apply
  m: {after: work, by: others, do: pass}  # error: `by` is for a card's ability
