scoring:
  lines: {timber: wood, riches: {label: Gold, is: 2 * gold}}
  tie_breaks: {stone: stone}
scenarios:
  - {name: are added up, run: "gain 1 wood, 2 gold", expect: score == 5 and p1.score.riches == 4, scores: [5, 0], winners: [p1]}
  - {name: a tie is broken, run: p2.stone = 1, winners: [p2]}
  - {name: or shared, run: pass, winners: [p1, p2]}
  - {name: win overrides them, given: wood = 3, run: "as p2: win", winners: [p2]}
