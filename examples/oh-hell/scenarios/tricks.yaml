procedures:
  # Hearts are trumps, and each player has two cards.
  deal_two:
    do: |
      deal = deals - 1
      leader = players[1]
      move two_of_hearts to turned_up
      move [ten_of_clubs, four_of_spades] to players[1].hand
      move [king_of_clubs, ace_of_hearts] to players[2].hand
      move [ace_of_diamonds, three_of_hearts] to players[3].hand

scenarios:
  - name: the dealer may not make the bids add up
    covers: [OH-007, OH-008]
    given: deal_two
    start: bidding
    play:
      - {asked: p1, offered: [0, 1, 2], pick: 1}
      - {asked: p2, offered: [0, 1, 2], pick: 0}
      - {asked: p3, offered: [0, 2], pick: 2}
    expect: p1.bid == 1 and p2.bid == 0 and p3.bid == 2

  - name: the dealer bids freely once the bids are too many
    covers: [OH-008]
    given: deal_two
    start: bidding
    play: [2, 1, {offered: [0, 1, 2], pick: 0}]

  - name: the player after the dealer leads first
    covers: [OH-009]
    given: dealer = p1
    start: round
    play:
      - pick_first_until: p1.bid is not none
      - asked: p2

  - name: players follow suit, and an ace of another suit takes nothing
    covers: [OH-009, OH-010, OH-011, OH-012]
    given: deal_two
    start: play
    play:
      - {asked: p1, offered: [ten_of_clubs, four_of_spades], pick: ten_of_clubs}
      - {asked: p2, offered: [king_of_clubs], pick: king_of_clubs}
      - {asked: p3, offered: [ace_of_diamonds, three_of_hearts], pick: ace_of_diamonds}
      - {asked: p2, expect: p2.tricks == 1}

  - name: a low trump beats the suit that was led
    covers: [OH-011, OH-012]
    given: deal_two
    start: play
    play: [ten_of_clubs, king_of_clubs, three_of_hearts, {asked: p3, expect: p3.tricks == 1}]

  - name: the higher of two trumps wins
    covers: [OH-011]
    given: deal_two
    start: play
    play: [four_of_spades, ace_of_hearts, three_of_hearts, {asked: p2, expect: p2.tricks == 1}]
