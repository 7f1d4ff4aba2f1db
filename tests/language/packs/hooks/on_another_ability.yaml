procedures: {work: pass}
rules:
  a_bonus: {modify: wage.amount_paid, add: 1 gold}
  wage: {after: work, do: "[amount_paid] gain 1 gold"}
scenarios:
  - {name: reaches its labelled step, run: work, expect: gold == 2}
