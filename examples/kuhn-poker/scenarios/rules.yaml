procedures:
  deal:
    takes: {first_card: card, second_card: card}
    do: |
      for player in players:
        move player.hand to deck
      move first_card to players[1].hand
      move second_card to players[2].hand

scenarios:
  - name: each player stakes a chip and holds a card
    covers: [KUH-001]
    expect: |
      p1.staked == 1 and p2.staked == 1
      count(p1.hand) == 1 and count(p2.hand) == 1 and count(deck) == 1

  - name: after two checks the higher card wins a chip
    covers: [KUH-002, KUH-005]
    given: deal(queen, jack)
    play:
      - {asked: p1, offered: [check, bet], pick: check}
      - {asked: p2, offered: [check, bet], pick: check}
    scores: [1, -1]
    winners: [p1]

  - name: after a call the higher card wins two chips
    covers: [KUH-003, KUH-005]
    given: deal(queen, king)
    play:
      - check
      - bet
      - {asked: p1, offered: [fold, call], pick: call}
    scores: [-2, 2]
    winners: [p2]

  - name: a fold loses even with the King
    covers: [KUH-004]
    given: deal(jack, king)
    play: [bet, fold]
    scores: [1, -1]
    winners: [p1]
