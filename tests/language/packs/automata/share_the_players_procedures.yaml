automata: {robot: {}, gambler: {picks: random}}
procedures:
  buy: |
    [amount] choose n in 1..4
    [cost] pay n gold
    require n != 4
    gain n wood
rules:
  robots_pay_nothing: {modify: buy.cost, when: me in automata, set: 0}
  the_robot_is_greedy: {prefer: buy.amount, when: me == robot, highest: it}
phases:
  game: {turns: {order: "[robot] + players"}, turn: gain seat(me) stone}
scoring: {lines: {stone: stone}, wins_if: score > robot.score}
scenarios:
  - name: it takes the highest option that can be finished
    run: |
      as robot: buy
    expect: robot.wood == 3 and wood == 0
  - name: one that picks at random is chance, among the legal options
    chance: [2]
    run: |
      as gambler: buy
    expect: gambler.wood == 2
  - name: it is no player, and cannot win
    expect: |
      player_count == 2 and robot not in players and others == [p2] and next(p2) == p1
      robot.score == 3
    scores: [1, 2]
    winners: []
