procedures:
  build: |
    let floors = 2
    [price] pay 2 wood, 1 stone
    [size] let size = 1
    [reward] gain size gold
    [party] if true:
      gain 1 gold
rules:
  discount: {modify: build.price, subtract: 5 stone}
  taller: {modify: build.size, add: floors}
  doubled: {modify: build.reward, times: 2}
  refund: {after: build.price, do: gain amount}
  quiet: {instead: build.party, do: pass}
scenarios:
  - {name: can each be reached, given: wood = 2, run: build, expect: gold == 6 and wood == 2 and stone == 0}
