format: 2
kinds: {scout: {}, coin: {interchangeable: true}}
state: {captain: {type: scout}}
zones:
  camp: {per: player, contains: 3 scout}
  trail: {per: player, holds: scout}
  purse: {per: player, contains: 2 coin}
procedures:
  patrol: |
    choose a in camp
    choose b in camp
    require a != b
    move [a, b] to trail
  two_coins: |
    choose a in purse
    choose b in purse
    require a != b
scenarios:
  - {name: two identical scouts, run: patrol, expect: count(trail) == 2}
  - name: the same one or another
    run: |
      choose a in camp
      choose b in camp
      move [a, b] to trail
    play: [{offered: [scout, scout~2], pick: scout~2}]
    expect: count(trail) == 1
  - name: one that state names
    given: captain = first(camp)
    run: |
      choose a in camp
      let picked = a
    play: [{offered: [scout, scout~2], pick: scout}]
    expect: picked != captain
  - {name: unless they are interchangeable, run: pass, expect: not possible(two_coins)}
