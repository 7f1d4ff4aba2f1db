- name: six chapters add up, and the best total reputation gains 25
  covers: [NON-296, NON-322, NON-323, NON-324, NON-325]
  set: {campaign: true}
  setup: [zeik]
  given: |
    clean
    move old_debt to played_quests
    reputation = 5
  play: [{pick_last_until: false}]
  expect: |
    chapter_scores == [11, 0, 3, 0, 3, 0] and p2.chapter_scores == [0, 3, 0, 3, 0, 3]
    chapter_reputations == [5, 0, 1, 0, 1, 0] and chapters_played == 6
  over: true
  scores: [42, 9]
  winners: [p1]

- name: in the next chapter the last player gets coins and reputation, and the winner starts anywhere
  covers: [NON-326, NON-327, NON-296, NON-R71]
  set: {campaign: true}
  setup: [zeik]
  given: |
    clean
    move old_debt to played_quests
  play:
    - pass_turn
    - pass_turn
    - {pick_last_until: this_chapter == 2 and count(hand) == 4 and count(p2.hand) == 4 and p2.drawn_quests is empty}
    - {asked: p1, pick: "6,4"}
    - {asked: p1}
  expect: |
    my_hero == zeik and p2.my_hero == halia and played_quests is empty
    coin == 17 and reputation == 0 and space == map[6, 4] and heart == 10
    p2.coin == 18 + 4 and p2.reputation == 1 and p2.space == monument.cell

- name: when everyone ties, nobody gets a start, and all share the 25 points and the win
  covers: [NON-R70, NON-324]
  set: {campaign: true}
  setup: [zeik]
  given: clean
  play: [{pick_last_until: false}]
  over: true
  scores: [43, 43]
  winners: [p1, p2]

- name: a tied chapter is settled by the game's tie-breaks
  covers: [NON-R70, NON-326, NON-327]
  set: {campaign: true}
  setup: [zeik]
  given: |
    clean
    p2.book = 1
  play:
    - pass_turn
    - pass_turn
    - {pick_last_until: this_chapter == 2 and count(hand) == 4 and count(p2.hand) == 4 and p2.drawn_quests is empty}
    - {asked: p2, pick: "1,1"}
    - {asked: p2}
  expect: coin == 18 + 4 and reputation == 1 and p2.space == map[1, 1] and p2.orders is empty and p2.book == 0

- name: of three players, a chapter's first and last go by score, then experience and books, then hearts
  covers: [NON-326, NON-327, NON-R70]
  players: 3
  setup: [zeik]
  given: |
    clean
    for player in players: player.heart = 5
  run: |
    p3.heart = 6
    p1.heart = 4
    record_chapter
    let by_hearts = [players where it.came_first, players where it.came_last]
    p1.experience = 2
    p1.book = 1
    p2.book = 2
    p3.experience = 1
    record_chapter
    let by_learning = [players where it.came_first, players where it.came_last]
    p2.coin = 11
    p1.coin = 9
    record_chapter
    let by_score = [players where it.came_first, players where it.came_last]
  play: [{pick_first_until: false}]
  expect: by_hearts == [[p3], [p1]] and by_learning == [[p1], [p3]] and by_score == [[p2], [p1]]

- name: players who tie for the top of a chapter all came first
  covers: [NON-R70]
  players: 3
  setup: [zeik]
  given: |
    clean
    for player in players: player.heart = 5
    p1.experience = 2
    p2.book = 2
    p3.book = 2
    p3.heart = 4
  run: record_chapter
  play: [{pick_first_until: false}]
  expect: (players where it.came_first) == [p1, p2] and (players where it.came_last) == [p3]

- name: players who tie for the bottom of a chapter all came last
  covers: [NON-R70]
  players: 3
  setup: [zeik]
  given: |
    clean
    for player in players: player.heart = 5
    p3.coin = 11
  run: record_chapter
  play: [{pick_first_until: false}]
  expect: (players where it.came_first) == [p3] and (players where it.came_last) == [p1, p2]

- name: without the campaign, play ends after one chapter
  covers: [NON-002]
  setup: [zeik]
  given: |
    clean
    season_number = 5
  play: [pass_turn, pass_turn]
  expect: this_chapter == 1
  over: true

- name: the winner of a chapter starts the next, whoever started the first
  covers: [NON-042, NON-R21]
  set: {campaign: true}
  players: 3
  setup: [zeik]
  given: |
    clean
    move old_debt to p3.played_quests
  play: [{pick_last_until: this_chapter == 2 and season_number == 1}, {asked: p3}]
  expect: first_player == p3 and p3.coin == 17

- name: with the param off, heroes are chosen anew for each chapter
  covers: [NON-R71]
  set: {campaign: true, heroes_are_kept: false}
  setup: [zeik]
  given: |
    clean
    move old_debt to played_quests
  play:
    - {pick_last_until: this_chapter == 2 and my_hero is none}
    - {asked: p1, offered: [halia, marklun, namal, zeik]}
