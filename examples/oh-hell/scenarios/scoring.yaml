- name: tricks score one each, and only an exact bid scores ten
  covers: [OH-013]
  players: 4
  given: |
    for player in players:
      player.bid = [2, 0, 1, 4][seat(player)]
      player.tricks = [2, 0, 2, 3][seat(player)]
  run: score_deal
  scores: [12, 10, 2, 3]

- name: players who are level share the win
  covers: [OH-014]
  given: |
    p1.points = 20
    p2.points = 19
    p3.points = 20
  run: end game
  winners: [p1, p3]
