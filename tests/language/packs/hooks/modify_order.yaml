values: {reach_of: 1, capped: 1}
rules:
  a: {modify: reach_of, times: 2}
  b: {modify: reach_of, add: 3, priority: 5}
  c: {modify: reach_of, set: 10, priority: 9}
  d: {modify: reach_of, subtract: 1}
  e: {modify: capped, at_most: 5}
  f: {modify: capped, add: amount + capped + 9}
  g: {modify: capped, at_least: 7, when: gold > 0}
scenarios:
  - {name: set then add then times then bounds, run: p2.gold = 1, expect: reach_of == 24 and capped == 5 and p2.capped == 7}
