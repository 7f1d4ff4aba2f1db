procedures: {build: pay 1 wood}
rules:
  echo: {after: gain, when: amount.wood > 0, do: gain 1 wood}
  rebate: {after: pay, when: during(build), do: gain 1 gold}
  shield: {instead: lose, do: gain 1 stone}
scenarios:
  - {name: a hook does not fire on itself, run: gain 2 wood, expect: wood == 3}
  - {name: setting runs none, run: wood = 2, expect: wood == 2}
  - name: during tells the cause
    given: wood = 3
    run: |
      build
      pay 1 wood
      lose 1 wood
    expect: gold == 1 and wood == 1 and stone == 1 and not during(build)
