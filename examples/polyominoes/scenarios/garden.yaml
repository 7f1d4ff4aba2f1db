procedures:
  stock_only:
    takes: {bed: bed}
    do: |
      move stall to pile
      move bed to stall
  # These beds leave no room for a cross.
  crowd_the_garden:
    do: |
      move first(every(bed) where it is berry_row) to garden[1, 3]
      move last(every(bed) where it is berry_row) to garden[3, 4]
      move first(every(bed) where it is bean_pair) to garden[3, 6]

scenarios:
  - name: three beds are on offer, and the gardens are bare
    covers: [PO-001, PO-002, PO-003]
    run: pass
    expect: |
      count(garden) == 36 and count(garden where it.pond) == 2 and p2.garden.occupied is empty
      count(stall) == 3 and count(pile) == 27 and not p1.knows(top(pile))
      all(sum(count(covered(bed, garden[2, 1])) for bed in every(bed) where bed.crop == sort) == 38 for sort in crop)

  - name: a bed is turned over, turned and planted, and the stall gets another
    covers: [PO-004, PO-006]
    given: stock_only(first(every(bed) where it is carrot_hook))
    run: plant
    play: [{offered: ["yes", "no"], pick: "yes"}, {offered: [0, 1, 2, 3], pick: 1}, "1,1"]
    expect: |
      garden.occupied == [garden[1, 1], garden[1, 2], garden[2, 2], garden[3, 2]]
      p2.garden.occupied is empty and count(stall) == 1 and count(pile) == 28

  - name: a bed stays inside, and off the ponds and the other beds
    covers: [PO-005]
    given: |
      move first(every(bed) where it is bean_pair) to garden[1, 3]
      stock_only(first(every(bed) where it is berry_cross))
    run: plant
    play: [{offered: ["3,1", "4,2", "3,3", "4,3", "5,3", "4,4", "5,4"]}]

  - name: a player who rests may plant again later
    covers: [PO-007]
    given: |
      crowd_the_garden
      stock_only(first(every(bed) where it is berry_cross))
      move first(pile where it is berry_square) to pile
    play:
      - {asked: p2, pick: "2,1"}
      - {asked: p1, pick: "1,1"}
    expect: top(garden[2, 2]) is berry_square

  - name: the game ends once all have rested in a row
    covers: [PO-008]
    given: |
      stock_only(first(every(bed) where it is berry_cross))
      crowd_the_garden
      remove pile
    play: [{asked: p2, pick: "2,1"}]
    over: true

  - name: only the largest patch of each crop scores, and corners do not join
    covers: [PO-009]
    run: |
      move first(every(bed) where it is bean_pair) to garden[1, 1]
      move first(every(bed) where it is bean_corner) to garden[1, 2]
      move last(every(bed) where it is bean_pair) to garden[3, 4]
      move first(every(bed) where it is carrot_row) to garden[3, 1]
    scores: [8, 0]

  - name: a pond helps to fill a line
    covers: [PO-010]
    run: |
      move first(every(bed) where it is berry_row) to garden[3, 5]
      let row = last(every(bed) where it is berry_row)
      row.rotation = 1
      move row to garden[1, 3]
      move first(every(bed) where it is berry_square) to garden[1, 1]
    expect: score.full_lines == 4

  - name: more planted squares break a tie
    covers: [PO-011]
    given: |
      move first(every(bed) where it is bean_pair) to p1.garden[1, 1]
      move first(every(bed) where it is berry_pair) to p2.garden[1, 1]
      move last(every(bed) where it is berry_pair) to p2.garden[1, 3]
    run: end game
    scores: [2, 2]
    winners: [p2]
