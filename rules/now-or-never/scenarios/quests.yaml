- name: one quest is played, where the move stops and before the board action
  covers: [NON-178, NON-179, NON-180, NON-182, NON-095]
  setup: [zeik]
  given: |
    hero_at(map[3, 2])
    move [founders_day, polish_the_stone, old_debt] to hand
    shell = 1
  run: take_hero_action(2)
  play:
    - "4,2"
    - "no"
    - {offered: [founders_day, polish_the_stone, "no", sell], pick: polish_the_stone}
    - {offered: [visit, finish], pick: finish}
  expect: wealth == (10 coin, 1 experience) and score.quests == 2 and founders_day in hand

- name: passing through a location plays no quest
  covers: [NON-179, NON-R22]
  setup: [zeik]
  given: |
    hero_at(map[3, 2])
    move founders_day to hand
  run: take_hero_action(2)
  play: ["4,2", {refused: [founders_day], pick: "5,2"}, "no"]
  expect: founders_day in hand

- name: the Glowing Mushroom is played at the Underground Garden, for two books
  covers: [NON-241, NON-X19, NON-183, NON-X20]
  setup: [zeik]
  given: |
    hero_at(monument.cell)
    move glowing_mushroom to hand
    book = 2
  run: |
    play_quest
    space = underground_garden.cell
    play_quest
  play: [{expect: space == underground_garden.cell, pick: glowing_mushroom}]
  expect: book == 0 and glowing_mushroom in played_quests

- name: an advanced quest needs its two books and its condition
  covers: [NON-181, NON-185, NON-X20]
  setup: [zeik]
  given: |
    hero_at(flying_casino.cell)
    move [royal_flush, lucky_streak, old_debt] to hand
    book = 2
    coin = 14
  run: |
    play_quest
    coin = 15
    play_quest
  play: [{refused: [royal_flush], pick: "no"}, royal_flush]
  expect: book == 0 and score.quests == 13

- name: a quest may cost nothing
  covers: [NON-180, NON-X20]
  setup: [zeik]
  given: |
    hero_at(nomad_camp.cell)
    move camp_stories to hand
  run: play_quest
  play: [camp_stories]
  expect: wealth == (10 coin, 1 experience)

- name: a won quest fight gives its reward, and leaves the board action
  covers: [NON-189, NON-R52]
  setup: [zeik]
  chance: [3, 3]
  given: |
    hero_at(map[5, 4])
    move old_feud to hand
    move hermit_hut to map[5, 3]
  run: take_hero_action(1)
  play:
    - "5,3"
    - "no"
    - old_feud
    - again
    - {expect: heart == 6 and experience == 2 and old_feud in played_quests, pick: finish}

- name: a failed quest fight discards the card, gives one experience and ends the turn
  covers: [NON-190, NON-R52, NON-X20]
  setup: [zeik]
  chance: [1]
  given: |
    hero_at(map[5, 4])
    move old_feud to hand
    move hermit_hut to map[5, 3]
  play: [move_hero, 2, "5,3", "no", old_feud, retreat, {asked: p2}]
  expect: old_feud in quest_discards[basic] and experience == 1 and score.quests == 0

- name: each quest is drawn from any deck, and only the new cards can be discarded
  covers: [NON-186, NON-187, NON-R24]
  setup: [zeik]
  given: |
    clean
    move old_debt to quest_decks[basic]
    move census to quest_decks[advanced]
    draw 11 from quest_decks[artifact] to hand
    let held_before = count(hand)
  run: draw_quests(2, 1)
  play: [{offered: [basic, artifact, advanced], pick: basic}, advanced, {offered: [old_debt, census], pick: census}]
  expect: count(hand) == held_before + 1 and census in quest_discards[advanced]

- name: an empty deck is rebuilt from its discards, and with none it cannot be chosen
  covers: [NON-188, NON-R24]
  setup: [zeik]
  given: |
    clean
    remove quest_decks[artifact] + quest_discards[artifact]
    remove quest_decks[advanced] + quest_discards[advanced]
    move [census, arsenal] to quest_discards[advanced]
  run: draw_quests(1, 1)
  play: [{offered: [basic, advanced], pick: advanced}]
  expect: first(hand) in [census, arsenal] and count(quest_decks[advanced]) == 1 and quest_discards[advanced] is empty

- name: everyone sees a combat quest as its fight begins
  covers: [NON-189, NON-R22]
  setup: [zeik]
  chance: [1]
  given: |
    hero_at(hermit_hut.cell)
    hide old_feud
    move old_feud to hand
  run: play_quest
  play: [old_feud, {offered: [again, retreat], expect: "knows(p2, old_feud)"}]

- name: a won combat quest is still mine when the turn ends
  covers: [NON-182, NON-189]
  setup: [zeik]
  chance: [3, 3]
  given: |
    hero_at(hermit_hut.cell)
    move old_feud to hand
  run: play_quest
  play: [old_feud, again]
  expect: old_feud in played_quests

- name: with no quest left in any deck or discard pile, none is drawn
  covers: [NON-R24]
  setup: [zeik]
  given: |
    clean
    remove every(quest)
  run: draw_quests(2, 1)
  expect: hand is empty

- name: a player who holds no quest for the location is asked like one who does
  covers: [NON-R22]
  setup: [zeik]
  given: |
    hero_at(monument.cell)
    move old_debt to hand
    hide old_debt
  run: |
    play_quest
    tool = 1
    play_quest
  play:
    - {asked: p1, offered: ["no"], expect: tool == 0, pick: "no"}
    - {asked: p1, offered: ["no", sell]}

- name: with the param off, all the quests of a draw come from one deck
  covers: [NON-R24]
  set: {draws_mix_decks: false}
  setup: [zeik]
  given: |
    clean
    move [census, arsenal, master_plan] to quest_decks[advanced]
  run: draw_quests(3, 2)
  play: [advanced, {offered: [census, arsenal, master_plan], pick: census}]
  expect: count(hand) == 2 and arsenal in hand and master_plan in hand
