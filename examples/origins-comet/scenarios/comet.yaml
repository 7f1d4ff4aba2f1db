procedures:
  keep_one_watcher:
    takes: {value: number}
    do: |
      return_to_supply(last(unused_strategists))
      first(unused_strategists).value = value

scenarios:
  - name: watching the comet uses a Strategist, and gives stardust that scores
    given: keep_one_watcher(2)
    run: stargaze
    expect: |
      stardust == 1 and score.stardust == 3
      unused_strategists is empty

  - name: an old Strategist finds more, and more again under Ophiuchus
    given: |
      keep_one_watcher(5)
      move ophiuchus to zodiac
    run: stargaze
    expect: stardust == 3

  - name: the comet is watched once a round
    play:
      - stargaze
      - pick_first_until: current_player == p2
      - pass_turn
      - {asked: p1, refused: stargaze}

  - name: Ophiuchus lets a stardust pay for a low die
    given: |
      keep_one_watcher(1)
      let watcher = first(unused_strategists)
      move archon to visiting
      move ophiuchus to zodiac
      site_1.mothership = 6
      stardust = 1
    run: visit_site
    play:
      - site_1
      - {refused: "no"}
      - upper
      - pick_last_until: false
    expect: stardust == 0 and wisdom == 1 and watcher in visiting
