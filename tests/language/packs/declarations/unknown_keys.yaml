actoins: {}  # error: no key named `actoins`  # hint: `actions`
resources:
  wood: {strat: 1}  # error: no key named `strat`  # hint: `start`
zones:
  deck: {seen_by: noone}  # error: cannot be `noone`
  hand: {ordered: maybe}  # error: takes `true` or `false`
actions:
  chop: {label: Chop}  # error: needs `do`
  dig: {od: pass}  # error: no key named `od`  # hint: `do`
