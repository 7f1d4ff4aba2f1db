- name: each hand and the hidden prizes run from 1 to 13
  covers: [GOO-001, GOO-002]
  run: pass
  expect: |
    all((card.rank for card in player.hand) == 1..13 for player in players)
    p2.knows(top(p1.hand))
    (card.rank for card in ranked(prizes, -it.rank)) == 1..13
    (card.rank for card in prizes) != 1..13
    not any(p1.knows(card) for card in prizes)

- name: a shorter game leaves out the high cards
  covers: [GOO-003]
  set: {cards: 3}
  play:
    - {asked: p1, offered: [ace, two, three]}
  expect: count(prizes) == 2 and top(on_offer).rank <= 3

- name: no bid shows until all have picked, and the highest takes the prize
  covers: [GOO-004, GOO-005, GOO-006]
  given: let prize = top(prizes)
  start: round
  play:
    - {asked: p1, pick: five}
    - {asked: p2, expect: p1.bid is empty and count(p1.hand) == 13 and p2.knows(prize), pick: six}
  expect: |
    top(p2.won) == prize and p1.won is empty
    count(p1.hand) == 12 and not any(card is five for card in p1.hand)
    count(p2.hand) == 12 and p2.bid is empty

- name: nobody takes a prize for which the highest bids are level
  covers: [GOO-005]
  players: 3
  start: round
  play: [king, two, king]
  expect: count(unclaimed) == 1
  scores: [0, 0, 0]

- name: level bids below the highest do not matter
  covers: [GOO-005]
  players: 3
  start: round
  play: [two, two, three]
  expect: count(p3.won) == 1

- name: the highest total of prizes wins
  covers: [GOO-007]
  set: {cards: 4}
  given: move ranked(prizes, -it.rank) to prizes
  play: [four, three, three, two, ace, ace]
  scores: [7, 1]
  winners: [p1]

- name: level totals share the win
  covers: [GOO-007]
  set: {cards: 3}
  given: move ranked(prizes, -it.rank) to prizes
  play: [three, ace, ace, two]
  scores: [3, 3]
  winners: [p1, p2]
