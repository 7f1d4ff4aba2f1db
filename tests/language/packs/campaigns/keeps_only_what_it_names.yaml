params: {years: 3}
state: {fame: {per: player, start: 0}, year: 0}
kinds: {hut: {}}
zones: {stock: {per: player, contains: 2 hut}, village: {per: player}}
phases:
  setup: {do: year += 1}
  game:
    turn: |
      move top(stock) to village
      gain year * seat(me) gold
      if year == 2: end game
scoring: {lines: {gold: gold}}
campaign:
  games: years
  keep: [fame, year]
  after_game: |
    for player in players:
      player.fame += player.score
    wait "Year {year} is over."
  scoring: {lines: {fame: fame}}
scenarios:
  - name: each game starts afresh, and `end game` ends only one
    play:
      - {expect: year == 1 and p2.gold == 2, offered: [done], pick: done}
      - {expect: year == 2 and gold == 2 and p2.gold == 0 and count(stock) == 1, pick: done}
      - done
    scores: [6, 8]
    winners: [p2]
  - name: with one game it changes nothing
    set: {years: 1}
    expect: fame == 0
    scores: [1, 2]
    over: true
