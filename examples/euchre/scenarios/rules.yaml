procedures:
  # The last seat has dealt, and the 9 of hearts is face up.
  deal_known_hands:
    do: |
      dealer = players[4]
      leader = players[1]
      move nine_of_hearts to turned_up
      move [jack_of_diamonds, ace_of_diamonds, ten_of_clubs, nine_of_spades, ten_of_spades] to players[1].hand
      move [jack_of_hearts, nine_of_diamonds, king_of_clubs, jack_of_spades, queen_of_spades] to players[2].hand
      move [ace_of_hearts, ten_of_diamonds, queen_of_diamonds, king_of_diamonds, ace_of_spades] to players[3].hand
      move [ten_of_hearts, nine_of_clubs, jack_of_clubs, queen_of_clubs, ace_of_clubs] to players[4].hand
  play_in_hearts:
    do: |
      deal_known_hands
      make_trumps(hearts)
  score_with:
    takes: {taken: number}
    do: |
      maker = me
      tricks = taken
      score_deal

scenarios:
  - name: each suit runs from the 9 to the ace
    covers: [EU-002]
    run: pass
    expect: all((card.rank for card in deck where card.suit == each) == 9..14 for each in suit)

  - name: a deal gathers every card, and gives each player five that even their partner cannot see
    covers: [EU-001, EU-003]
    given: |
      deal_known_hands
      move p1.hand to played
    run: deal_cards
    expect: |
      all(count(player.hand) == 5 for player in players)
      count(deck) == 3 and played is empty and p2.knows(top(turned_up))
      all(p1.knows(card) and not p3.knows(card) for card in p1.hand)
      p1.team == [p1, p3] and leader == p1

  - name: the first dealer is drawn
    covers: [EU-004]
    start: setup
    chance: [p3]
    expect: dealer == p3

  - name: the dealer takes the card that is ordered up
    covers: [EU-005, EU-006]
    given: deal_known_hands
    start: ordering_up
    play:
      - {asked: p1, pick: "no"}
      - {asked: p2, pick: "yes"}
      - {asked: p4, refused: [nine_of_hearts], pick: nine_of_clubs}
    expect: |
      maker == p2 and trumps is hearts
      nine_of_hearts in p4.hand and count(p4.hand) == 5 and not p2.knows(nine_of_clubs)

  - name: after four passes another suit is named, by the dealer if by nobody else
    covers: [EU-007]
    given: deal_known_hands
    run: |
      ordering_up
      naming_trumps
    play:
      - "no"
      - "no"
      - "no"
      - "no"
      - {asked: p1, offered: [clubs, diamonds, spades, "no"], pick: "no"}
      - "no"
      - "no"
      - {asked: p4, offered: [clubs, diamonds, spades], pick: clubs}
    expect: maker == p4 and trumps is clubs and count(turned_up) == 1

  - name: a lone maker's partner neither leads nor follows
    covers: [EU-008, EU-010]
    as: p3
    given: play_in_hearts
    run: |
      offer_to_go_alone
      play
    play:
      - {asked: p3, pick: "yes"}
      - {asked: p2, pick: queen_of_spades}
      - {asked: p3, pick: ace_of_spades}
      - {asked: p4, pick: nine_of_clubs}
      - {asked: p3, expect: count(played) == 3}

  - name: the other jack leads trumps, and only the jack of trumps beats it
    covers: [EU-009, EU-011, EU-012]
    given: play_in_hearts
    start: play
    play:
      - jack_of_diamonds
      - {asked: p2, offered: [jack_of_hearts], pick: jack_of_hearts}
      - ace_of_hearts
      - ten_of_hearts
      - {asked: p2, expect: p2.tricks == 1 and p4.tricks == 1 and p1.tricks == 0}

  - name: the other jack does not follow its printed suit, and beats the ace of trumps
    covers: [EU-009, EU-011]
    given: |
      play_in_hearts
      leader = p3
    start: play
    play:
      - ten_of_diamonds
      - nine_of_clubs
      - {asked: p1, offered: [ace_of_diamonds], pick: ace_of_diamonds}
      - nine_of_diamonds
      - {asked: p1, expect: strength(jack_of_diamonds) > strength(ace_of_hearts)}

  - name: an ace of another suit takes nothing
    covers: [EU-010, EU-011, EU-012]
    given: play_in_hearts
    start: play
    play:
      - {asked: p1, pick: ten_of_clubs}
      - {asked: p2, offered: [king_of_clubs], pick: king_of_clubs}
      - {asked: p3, pick: ace_of_spades}
      - {asked: p4, offered: [nine_of_clubs, jack_of_clubs, queen_of_clubs, ace_of_clubs], pick: jack_of_clubs}
      - {asked: p2, expect: p2.tricks == 1}

  - name: a low trump beats the ace that was led
    covers: [EU-012]
    given: play_in_hearts
    start: play
    play: [ace_of_diamonds, nine_of_diamonds, king_of_diamonds, ten_of_hearts, {asked: p4, expect: p4.tricks == 1}]

  - name: three tricks score 1, and the deal passes to the left
    covers: [EU-001, EU-004, EU-013]
    given: dealer = p4
    run: score_with(3)
    expect: dealer == p1
    scores: [1, 0, 1, 0]

  - {name: four tricks alone score only 1, covers: [EU-013], given: sits_out = p3, run: score_with(4), scores: [1, 0, 1, 0]}
  - {name: five tricks score 2, covers: [EU-013], run: score_with(5), scores: [2, 0, 2, 0]}
  - {name: five tricks alone score 4, covers: [EU-013], given: sits_out = p3, run: score_with(5), scores: [4, 0, 4, 0]}
  - {name: with two tricks the makers are euchred, covers: [EU-014], run: score_with(2), scores: [0, 2, 0, 2]}

  - name: nine points do not end the game
    covers: [EU-015]
    given: p2.points = 9
    over: false

  - name: ten points win for both partners
    covers: [EU-015]
    given: |
      p1.points = 9
      p2.points = 10
    over: true
    winners: [p2, p4]
