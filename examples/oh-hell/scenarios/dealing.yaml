- name: each suit runs from the 2 to the ace
  covers: [OH-001]
  run: let spades_in_order = ranked(deck where it.suit is spades, it.rank)
  expect: |
    all((card.rank for card in deck where card.suit == each) == 2..14 for each in suit)
    first(spades_in_order) == ace_of_spades

- name: the first deal is of seven secret cards, and one more shows trumps
  covers: [OH-002, OH-004, OH-005]
  run: deal_cards
  expect: |
    all(count(player.hand) == 7 for player in players)
    all(p1.knows(card) and not p2.knows(card) for card in p1.hand)
    count(turned_up) == 1 and p2.knows(top(turned_up))
    trumps == top(turned_up).suit

- name: the next deal gathers every card, and is one smaller
  covers: [OH-002, OH-004]
  given: |
    deal = 1
    move ace_of_spades to turned_up
    move deck to played
  run: deal_cards
  expect: |
    all(count(player.hand) == 6 for player in players)
    played is empty and count(deck) == 33
    top(turned_up) != ace_of_spades
    not any(p1.knows(card) for card in deck)

- name: a hand is sorted by suit, and then by rank
  given: move [three_of_clubs, ace_of_clubs, two_of_spades] to hand
  run: sort_hand
  expect: (card for card in hand) == [two_of_spades, ace_of_clubs, three_of_clubs]

- name: four players never get thirteen cards each
  covers: [OH-003]
  players: 4
  set: {deals: 13}
  run: deal_cards
  expect: count(p4.hand) == 12 and count(turned_up) == 1

- name: the deal passes to the left, and the seventh is the last
  covers: [OH-002, OH-006]
  play:
    - {asked: p1, expect: dealer == p3}
    - pick_first_until: deal == 2
    - {asked: p2, expect: dealer == p1}
    - pick_first_until: false
  expect: deal == 7 and count(played) == 3
  over: true
