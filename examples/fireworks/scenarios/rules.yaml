procedures:
  give_card:
    takes: {holder: player, shade: colour, tall: number}
    do: move first(deck where it.colour == shade and it.height == tall) to holder.hand
  # The first player holds red 1, red 2 and blue 5, and the second green 1, blue 1 and green 3.
  deal_known_hands:
    do: |
      for player in players: move player.hand to deck
      shuffle deck
      give_card(players[1], red, 1)
      give_card(players[1], red, 2)
      give_card(players[1], blue, 5)
      give_card(players[2], green, 1)
      give_card(players[2], blue, 1)
      give_card(players[2], green, 3)
  build_up:
    takes: {shade: colour, tall: number}
    do: |
      for n in 1..tall: move first(deck where it.colour == shade and it.height == n) to firework[shade]

scenarios:
  - name: the cards, the clues and the fuses
    covers: [FIR-001, FIR-003]
    run: pass
    expect: |
      all((count(every(card) where it.colour == each and it.height == n) for n in 1..5) == [3, 2, 2, 2, 1] for each in colour)
      clues == 8 and fuses == 3

  - name: three players hold five cards, which only the others see
    covers: [FIR-002]
    players: 3
    run: pass
    expect: |
      all(count(player.hand) == 5 for player in players)
      all(not p1.knows(card) and p2.knows(card) and p3.knows(card) for card in p1.hand)

  - name: four players hold four
    covers: [FIR-002]
    players: 4
    run: pass
    expect: all(count(player.hand) == 4 for player in players)

  - name: a clue of colour marks every card, and shows none
    covers: [FIR-004, FIR-005, FIR-006]
    set: {hand_size: 3}
    given: deal_known_hands
    play: [give_clue, a_colour, {offered: [green, blue], pick: green}, {asked: p2}]
    expect: |
      p2.clues == 7 and count(p1.hand) == 3
      (card.told_colour for card in p2.hand) == [green, none, green]
      p2.hand[2].ruled_out_colours == [green]
      not any(p2.knows(card) for card in p2.hand)

  - name: clues of height add up
    covers: [FIR-005, FIR-006]
    as: p2
    given: deal_known_hands
    run: "repeat 2 times: give_clue"
    play: [a_height, {offered: [1, 2, 5], pick: 5}, a_height, 1]
    expect: |
      (card.told_height for card in p1.hand) == [1, none, 5]
      (card.ruled_out_heights for card in p1.hand) == [[], [1, 5], []]

  - name: with no clues left, none can be given
    covers: [FIR-005]
    given: clues = 0
    play: [{offered: [launch, discard]}]

  - name: the next height joins its firework, and a card is drawn
    covers: [FIR-004, FIR-006, FIR-007]
    set: {hand_size: 3}
    given: |
      deal_known_hands
      mark_colour(p1, red)
      clues = 4
    play: [launch, "hand#1"]
    expect: |
      top(firework[red]) is red_1 and top(firework[red]).told_colour is none
      count(hand) == 3 and fuses == 3 and clues == 4
    scores: [1, 1]

  - name: a card that skips a height misfires
    covers: [FIR-008]
    given: deal_known_hands
    run: launch
    play: ["hand#2"]
    expect: top(discards) is red_2 and firework[red] is empty and fuses == 2

  - name: a card that is there already misfires
    covers: [FIR-008]
    given: |
      deal_known_hands
      build_up(red, 1)
    run: launch
    play: ["hand#1"]
    expect: count(firework[red]) == 1 and fuses == 2

  - name: a finished firework brings a clue back
    covers: [FIR-009]
    given: |
      deal_known_hands
      build_up(blue, 4)
      clues = 2
    run: launch
    play: ["hand#3"]
    expect: clues == 3

  - name: a discard brings a clue back, and so needs one to be missing
    covers: [FIR-010]
    given: clues = 7
    play: [discard, "hand#1", {asked: p2, offered: [give_clue, launch]}]
    expect: clues == 8 and count(discards) == 1 and count(hand) == 5

  - name: the last fuse takes the score with it
    covers: [FIR-011]
    given: |
      deal_known_hands
      build_up(white, 3)
      fuses = 1
    play: [launch, "hand#2"]
    over: true
    scores: [0, 0]
    winners: []

  - name: after the last card, each player has one more turn
    covers: [FIR-012, FIR-013]
    given: |
      deal_known_hands
      build_up(white, 3)
      remove first(deck, count(deck) - 1)
      clues = 0
    play: [discard, "hand#1", {asked: p2, pick: discard}, "hand#1", {asked: p1, pick: discard}, "hand#1"]
    over: true
    scores: [3, 3]
    winners: []

  - name: the fifth finished firework wins for all, with no ninth clue
    covers: [FIR-009, FIR-013]
    given: |
      deal_known_hands
      move p1.hand - [p1.hand[3]] + p2.hand to deck
      for each in colour: build_up(each, 4 if each is blue else 5)
    play: [launch, "hand#1"]
    expect: clues == 8
    over: true
    scores: [25, 25]
    winners: [p1, p2]
