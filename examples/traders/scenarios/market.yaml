- name: the turns go round and back, and each fills an order or takes a coin
  covers: [TR-009, TR-010]
  given: |
    harbourmaster = p2
    move [palace, first(post where it is inn)] to noticeboard
    p2.tea = 3
  start: market
  play:
    - {asked: p2, pick: fill_order}
    - {offered: [inn, smuggle], pick: inn}
    - {asked: p1, refused: [fill_order], pick: tout}
    - {asked: p1, pick: tout}
    - {asked: p2, pick: tout}
  expect: p2.tea == 1 and top(p2.filled) is inn and p1.coins == 6 and p2.coins == 5

- name: an offer is accepted, and there is no second in that turn
  covers: [TR-011, TR-012]
  players: 3
  given: |
    p1.tea = 2
    p3.silk = 1
  start: market
  play:
    - barter
    - p3
    - {refused: [1 silk], pick: 2 tea}
    - {refused: [1 tea, 2 tea], pick: 1 silk}
    - {asked: p3, pick: accept}
    - {asked: p1, refused: [barter]}
  expect: p1.tea == 0 and p1.silk == 1 and p3.tea == 2 and p3.silk == 0

- name: a counter-offer cannot be countered
  covers: [TR-012]
  given: |
    coins = 3
    p2.coins = 0
    p2.silk = 1
  run: barter
  play:
    - 1 coins
    - 1 silk
    - {asked: p2, offered: [accept, counter, refuse], pick: counter}
    - 3 coins
    - {asked: p1, offered: [accept, refuse], pick: refuse}
  expect: coins == 3 and p2.silk == 1

- name: the smuggler sells a good in another player's turn, once a season
  covers: [TR-012, TR-013]
  given: |
    coins = 0
    tea = 2
    p2.coins = 9
  run: barter
  play:
    - 2 tea
    - {refused: [1 pepper], pick: 3 coins}
    - {asked: p2, offered: [accept, counter, refuse, smuggle], pick: smuggle}
    - pepper
    - {asked: p2, offered: [accept, counter, refuse], pick: counter}
    - 1 pepper
    - 2 tea
    - {asked: p1, pick: accept}
  expect: pepper == 1 and p2.tea == 2 and p2.coins == 5
