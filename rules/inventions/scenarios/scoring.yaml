- name: the score is the track, the influence bonus, built wealth and the best two goals
  covers: [INV-175, INV-176, INV-177, INV-178, INV-103]
  given: |
    known_table
    vp = 11
    influence = 9
    own_inventions([barter, basket, flute])
    move top(map[region_1].wealth_pile) to progress_grid[1, 1]
    move top(map[region_7].wealth_pile) to progress_track
    remove private_goals
    move [merchant, teacher, celebrity] to private_goals
  run: tell "Scoring."
  expect: |
    score.track == 11 and score.influence == 10 and score.wealth == 4 and score.goals == 9 + 6
    score == 40

- name: a tie goes to the most tiles built, before inventions
  covers: [INV-R35]
  given: |
    known_table
    remove every(private_goal)
    as p2: on_grid(culture, [1])
    own_inventions([barter])
  run: end game
  winners: [p2]

- name: then to the most inventions, before citizens in use
  covers: [INV-R35]
  given: |
    known_table
    remove every(private_goal)
    populate(p2, map[region_1], 1)
    own_inventions([barter])
  run: end game
  winners: [p1]

- name: then to the smallest reserve
  covers: [INV-R35]
  given: |
    known_table
    remove every(private_goal)
    populate(p2, map[region_1], 1)
  run: end game
  winners: [p2]

- name: players still tied share the win
  covers: [INV-R35]
  given: |
    known_table
    remove every(private_goal)
  run: end game
  winners: [p1, p2]
