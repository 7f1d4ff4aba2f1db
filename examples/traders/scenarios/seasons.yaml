procedures:
  # Each player holds one pair of like cards.
  deal_pairs:
    do: |
      move first(deck where it is tea_chest, 2) to players[1].hand
      move first(deck where it is silk_bale, 2) to players[2].hand
      move first(deck where it is pepper_sack, 2) to players[3].hand

scenarios:
  - name: a season opens with orders, a ship and secret hands
    covers: [TR-001, TR-003]
    players: 3
    given: draw 1 from post to noticeboard
    run: open_season
    expect: |
      count(noticeboard) == 4 and count(for_sale) == 1 and not p1.knows(top(shipyard))
      all(count(player.hand) == 4 and player.coins == 4 for player in players)
      not p1.knows(top(p2.hand))

  - name: nothing is shown until all have chosen, and the hands then go left
    covers: [TR-004, TR-005]
    players: 3
    set: {hand_size: 2}
    given: |
      round = 1
      deal_pairs
    run: draft
    play:
      - {asked: p1, pick: tea_chest}
      - keep
      - {asked: p2, expect: p1.tea == 0 and unloaded is empty, pick: silk_bale}
      - sell
      - {asked: p3, pick: pepper_sack}
      - keep
      - {asked: p1, offered: [pepper_sack]}
    expect: p1.tea == 2 and p2.coins == 7 and p2.silk == 0 and p3.pepper == 2 and top(p2.hand) is tea_chest

  - name: in the second season the hands go right
    covers: [TR-005]
    players: 3
    set: {hand_size: 2}
    given: |
      round = 2
      deal_pairs
    run: draft
    play:
      - pick_first_until: unloaded is not empty
      - asked: p1
    expect: top(p1.hand) is silk_bale

  - name: only the highest bidder pays
    covers: [TR-006]
    given: move heron to for_sale
    run: auction
    play:
      - {asked: p1, offered: [0, 1, 2, 3, 4], pick: 2}
      - {asked: p2, expect: p1.bid == 0, pick: 3}
    expect: heron in p2.fleet and p1.coins == 4 and p2.coins == 1

  - name: a tie goes round from the harbourmaster
    covers: [TR-007]
    players: 3
    given: |
      harbourmaster = p2
      move heron to for_sale
    run: auction
    play: [2, 1, 2]
    expect: heron in p3.fleet

  - name: a ship brings what its upper face shows, and is turned over
    covers: [TR-008]
    given: |
      move [heron, tern] to p2.fleet
      flip tern
    run: sail
    expect: |
      p2.coins == 7 and p2.pepper == 2 and p2.tea == 0 and p1.coins == 4
      heron.face is homeward and tern.face is outbound

  - name: the office passes to the left, and the third season is the last
    covers: [TR-002, TR-014]
    players: 4
    play:
      - expect: harbourmaster == p1
      - pick_first_until: round == 2
      - expect: harbourmaster == p2
      - pick_first_until: false
    expect: round == 3 and count(unloaded) == 48
    over: true

  - name: orders, ships and coins score, and goods break a tie
    covers: [TR-014, TR-015]
    given: |
      move palace to p1.filled
      p1.coins = 3
      move albatross to p2.fleet
      move first(post where it is tailor) to p2.filled
      p2.coins = 8
      p2.tea = 1
    run: end game
    scores: [12, 12]
    winners: [p2]
