- name: the tinker scraps a card for coins
  covers: [DB-010]
  given: hold([first(market where it is tinker), first(market where it is farm)] + pennies(1))
  run: play_folk
  play: [tinker, {offered: [farm, penny, "no"], pick: farm}]
  expect: coins == 3 and top(scrapheap) is farm

- name: the crier allows more folk and a second purchase
  covers: [DB-004, DB-006, DB-011]
  given: hold(first(market where it is crier, 2) + pennies(3))
  play:
    - crier
    - crier
    - {expect: plays == 3 and buys == 3 and coins == 5, pick: florin}
    - {refused: [florin], pick: cottage}
    - {offered: [penny, rats, "no"], pick: "no"}
    - asked: p2

- name: a watchman in play makes land cheaper, and nothing else
  covers: [DB-012]
  given: |
    hold(first(market where it is watchman, 1) + pennies(3))
    move pennies(1) to deck
  play:
    - watchman
    - {expect: coins == 4, refused: [mayor, piper], pick: farm}
    - asked: p2

- name: a watchman in the hand makes nothing cheaper
  covers: [DB-012]
  given: hold(first(market where it is watchman, 1) + pennies(4))
  play: ["no", {refused: [farm]}]

- name: a watchman shown from the hand stops an attack on that player alone
  covers: [DB-009, DB-013, DB-017]
  players: 3
  given: |
    hold(first(market where it is piper, 1))
    move first(market where it is watchman) to p2.hand
  run: play_folk
  play: [piper, {asked: p2, pick: watchman.alarm}]
  expect: |
    p2.discards is empty and top(p3.discards) is rats and p1.discards is empty
    top(p2.hand) is watchman and p1.knows(top(p2.hand))
    plays == 1 and coins == 1

- name: the piper does no harm once the rats are gone
  covers: [DB-017]
  given: |
    move market where it is rats to scrapheap
    hold(first(market where it is piper, 1))
  run: play_folk
  play: [piper]
  expect: p2.discards is empty

- name: the bailiff takes a card from each full hand
  covers: [DB-009, DB-016]
  players: 4
  given: |
    hold(first(market where it is bailiff, 1))
    draw 1 from p3.hand to p3.deck
  run: play_folk
  play: [bailiff, {asked: p2, pick: penny}, {asked: p4, pick: penny}]
  expect: coins == 2 and all(count(player.hand) == 4 for player in others)

- name: the scribe draws four, and puts one back
  covers: [DB-014]
  given: hold([first(market where it is scribe), first(market where it is castle)])
  run: play_folk
  play: [scribe, castle]
  expect: count(hand) == 4 and top(deck) is castle

- name: the bargeman brings coins in his owner's next turn, and is then discarded
  covers: [DB-015]
  given: |
    hold(first(market where it is bargeman, 1))
    move pennies(5) to deck
  play:
    - bargeman
    - {expect: plays == 1 and coins == 0, pick: "no"}
    - {asked: p2, expect: top(p1.away) is bargeman and p1.discards is empty, pick: "no"}
    - {asked: p1, expect: coins == 8 and away is empty, pick: castle}
    - asked: p2
  expect: any(card is bargeman for card in discards)

- name: the mayor draws a card, and scores for every three folk
  covers: [DB-018]
  given: |
    hold(first(market where it is mayor, 1))
    move first(market where it is crier, 5) to discards
    move first(market where it is mayor, 2) to p2.discards
  run: play_folk
  play: [mayor]
  expect: count(hand) == 1 and plays == 1
  scores: [5, 3]
