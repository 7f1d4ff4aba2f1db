resources:
  wood: {start: 1, exchanges: {buy: {pay: 2 gold}}}
  gold: {start: 3}
scenarios:
  - {name: is offered beside the resource, run: pay 1 wood, play: [gold], expect: wood == 1 and gold == 1}
  - {name: makes up a lack, run: pay 2 wood, expect: wood == 0 and gold == 1}
  - {name: competes with the rest of the cost, run: pass, expect: "not possible(pay 2 wood, 2 gold)"}
  - {name: is not used for a loss, run: lose 2 wood, expect: gold == 3}
