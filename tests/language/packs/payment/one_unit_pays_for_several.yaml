format: 2
resources:
  coin:
    start: 2
    exchanges:
      bricks: {pay: 1 brick, covers: 2, only_if: during(build)}
      beams: {pay: 1 beam, covers: 3, only_if: during(build)}
  brick: {start: 2}
  beam: {start: 1}
procedures:
  build: "[cost] pay 5 coin"
  feast: pay 3 coin
state: {is_cheap: false}
rules: {discount: {modify: build.cost, when: is_cheap, subtract: 4 coin}}
scenarios:
  - name: a beam and a brick
    given: coin = 0
    run: build
    expect: brick == 1 and beam == 0
  - name: two bricks and a coin
    given: |
      beam = 0
      coin = 1
    run: build
    expect: coin == 0 and brick == 0
  - name: no change is given
    given: |
      coin = 0
      brick = 0
      beam = 2
    run: build
    expect: coin == 0 and beam == 0
  - name: a discount comes first
    given: |
      is_cheap = true
      coin = 0
      beam = 0
    run: build
    expect: brick == 1
  - {name: in some payments only, run: pass, expect: not possible(feast)}
