- name: the setup has nine solo cards, two specialists for the bot, and one enemy of each level
  covers: [NON-273, NON-274, NON-R59, NON-020, NON-001]
  players: 1
  setup: [zeik]
  expect: |
    count(solo_deck) == 9 and solo_discards is empty and coin == 17
    (person.job for person in bot_specialists.pieces) == [builder, healer]
    all(person is starting_specialist for person in bot_specialists.pieces)
    all(count(enemies_of_level(n)) == 1 for n in 1..9)

- name: the bot is no player, with no hero, town or score
  covers: [NON-275, NON-276]
  players: 1
  setup: [zeik]
  play: [{pick_last_until: false}]
  expect: |
    count(players + automata) == 1 and count(every(building)) == 20
    count(every(hero) where it.owner) == 1
  over: true

- name: 100 points win a first game
  covers: [NON-271, NON-R65]
  players: 1
  setup: [zeik]
  given: |
    clean
    worth_at_the_end(100)
  play: [pass_turn]
  over: true
  winners: [p1]

- name: 99 points do not win
  covers: [NON-271]
  players: 1
  setup: [zeik]
  given: |
    clean
    worth_at_the_end(99)
  play: [pass_turn]
  over: true
  winners: []

- name: matching the best score does not win
  covers: [NON-272, NON-R65]
  players: 1
  set: {best_score: 110}
  setup: [zeik]
  given: |
    clean
    worth_at_the_end(110)
  play: [pass_turn]
  over: true
  winners: []

- name: beating the best score wins
  covers: [NON-272]
  players: 1
  set: {best_score: 110}
  setup: [zeik]
  given: |
    clean
    worth_at_the_end(111)
  play: [pass_turn]
  over: true
  winners: [p1]

- name: the bot plays a card after each of my turns, but not after my pass, and starts afresh
  covers: [NON-281, NON-282, NON-283, NON-284, NON-294]
  players: 1
  setup: [zeik]
  given: |
    solo_next(first(every(solo_card) where it is bot_exhaust_own))
    staff([young_builder, young_healer])
    fill_bot([old_builder, old_healer])
    move first(villager_pile where it is crystal_villager) to bot_villagers
  play:
    - {expect: solo_discards is empty, pick: rest}
    - young_builder
    - 1 coin
    - {asked: p1, expect: count(solo_discards) == 1 and old_builder.is_used and not old_healer.is_used, pick: pass_turn}
    - {asked: p1}
  expect: |
    season_number == 2 and count(solo_deck) == 9 and solo_discards is empty and not old_builder.is_used
    wealth == (11 coin)

- name: the bot does nothing after my pass
  covers: [NON-283]
  players: 1
  setup: [zeik]
  given: solo_next(first(every(solo_card) where it is bot_attack))
  play: [pass_turn, {asked: p1}]
  expect: count(enemies_left) == 9 and season_number == 2

- name: I may pay the bot's specialist
  covers: [NON-285]
  players: 1
  setup: [zeik]
  given: |
    clean
    staff([young_builder])
    fill_bot([field_healer, old_healer])
    old_healer.is_used = true
    heart = 1
  run: pay_specialist
  play: [{offered: [young_builder, field_healer], pick: field_healer}]
  expect: heart == 10 and wealth == (7 coin, 1 tool) and field_healer.is_used

- name: the bot takes the nearest search token, and nobody gets its reward
  covers: [NON-287, NON-277, NON-278, NON-R62]
  players: 1
  setup: [zeik]
  given: |
    solo_next(first(every(solo_card) where it is bot_search))
    put_token(first(every(search_token) where it is old_professor), map[3, 2])
  run: |
    bot_turn
    produce
  expect: |
    token_at(map[3, 2]) is none and count(tokens_left) == 13 and first(bot_pile) is old_professor
    wealth == (10 coin)

- name: I break a tie between the nearest tokens
  covers: [NON-287, NON-R62]
  players: 1
  setup: [zeik]
  given: |
    solo_next(first(every(solo_card) where it is bot_search))
    space = map[6, 3]
  run: bot_turn
  play: [{offered: ["6,2", "7,3"], pick: "7,3"}]
  expect: token_at(map[7, 3]) is none and token_at(map[6, 2]) is not none

- name: the bot recruits the leftmost specialist, face up and without its action
  covers: [NON-288, NON-R63, NON-280]
  players: 1
  setup: [zeik]
  given: |
    solo_next(first(every(solo_card) where it is bot_recruit))
    offer_recruit(engineer, 1)
    let successor = top(specialist_pile)
  run: bot_turn
  expect: |
    bot_specialists[3].top == engineer and not engineer.is_used and recruit_row[1].top == successor
    wealth == (10 coin)

- name: I pick which specialist a full bot discards
  covers: [NON-289]
  players: 1
  setup: [zeik]
  given: |
    solo_next(first(every(solo_card) where it is bot_recruit))
    offer_recruit(engineer, 1)
    fill_bot([young_builder, young_healer, old_builder, old_healer])
  run: bot_turn
  play: [{asked: p1, offered: [young_builder, young_healer, old_builder, old_healer], pick: old_builder}]
  expect: bot_specialists.pieces == [young_builder, young_healer, engineer, old_healer] and old_builder in box

- name: with no level 1 enemy left the bot defeats level 2, and takes only its villager
  covers: [NON-290, NON-279, NON-X30, NON-276]
  players: 1
  setup: [zeik]
  given: |
    solo_next(first(every(solo_card) where it is bot_attack))
    remove enemy_of_level(1)
  run: bot_turn
  expect: |
    enemy_of_level(2) is none and count(enemies_left) == 7 and count(bot_villagers) == 1
    wealth == (10 coin) and heart == 10

- name: the bot prefers a crystal, then a bottled demon, then a tool, then a shell
  covers: [NON-286, NON-291]
  players: 1
  setup: [zeik]
  given: |
    solo_next(first(every(solo_card) where it is bot_attack))
    remove enemies_left - [enemy_of_level(8)]
    set_villagers([first(villager_pile where it is shell_villager), first(villager_pile where it is tool_villager), first(villager_pile where it is crystal_villager), first(villager_pile where it is demon_villager)])
  run: bot_turn
  expect: (person.produces for person in bot_villagers) == [1 crystal, 1 bottled_demon, 1 tool] and wealth == (10 coin)

- name: the bot's pick of the last villager refills the row, and it then takes the leftmost of the best
  covers: [NON-R64]
  players: 1
  setup: [zeik]
  given: |
    solo_next(first(every(solo_card) where it is bot_attack))
    remove enemies_left - [enemy_of_level(5)]
    set_villagers([first(villager_pile where it is shell_villager)])
    let crystals = first(villager_pile where it is crystal_villager, 2)
    move crystals + [first(villager_pile where it is tool_villager)] to villager_pile
  run: bot_turn
  expect: first(bot_villagers) is shell_villager and last(bot_villagers) == last(crystals) and count(villager_row) == 5

- name: a second attack in a season gives way to the next card
  covers: [NON-292, NON-R61]
  players: 1
  setup: [zeik]
  given: |
    solo_next(first(every(solo_card) where it is bot_recruit))
    move solo_deck where it is bot_attack to solo_deck
  run: |
    bot_turn
    bot_turn
  expect: count(enemies_left) == 8 and count(bot_specialists.pieces) == 3 and count(solo_discards) == 3

- name: the bot may attack again in the next season
  covers: [NON-290, NON-292]
  players: 1
  setup: [zeik]
  given: |
    clean
    bot_has_attacked = true
  play: [pass_turn, {asked: p1}]
  expect: not bot_has_attacked

- name: a low roll gives the bot the top order
  covers: [NON-293, NON-R60]
  players: 1
  setup: [zeik]
  chance: [1]
  given: |
    solo_next(first(every(solo_card) where it is bot_roll))
    let ticket = top(order_stack)
  run: bot_turn
  expect: first(bot_pile) == ticket and count(bot_pile) == 1

- name: a high roll gives the bot the top quests
  covers: [NON-293, NON-R60]
  players: 1
  setup: [zeik]
  chance: [4]
  given: |
    solo_next(first(every(solo_card) where it is bot_roll))
    let cards = [top(quest_decks[artifact]), top(quest_decks[advanced])]
  run: bot_turn
  expect: all(card in bot_pile for card in cards) and count(bot_pile) == 2

- name: the bot exhausts my leftmost face-up specialist, and I get its tax and no more
  covers: [NON-294, NON-295, NON-280]
  players: 1
  setup: [zeik]
  given: |
    solo_next(first(every(solo_card) where it is bot_exhaust_yours))
    staff([young_builder, field_healer, old_healer])
    young_builder.is_used = true
    heart = 1
  run: bot_turn
  expect: field_healer.is_used and not old_healer.is_used and wealth == (12 coin) and heart == 1

- name: an empty deck is reshuffled, and a card that cannot be carried out does nothing
  covers: [NON-R61]
  players: 1
  setup: [zeik]
  given: |
    clean
    let card = first(every(solo_card) where it is bot_search)
    remove solo_deck
    move card to solo_discards
    remove tokens_left
  run: bot_turn
  expect: bot_pile is empty and card in solo_discards

- name: the solo cards are shuffled in the setup
  covers: [NON-273]
  players: 1
  given: let printed = card for card in solo_deck
  start: setup
  expect: (card for card in solo_deck) != printed

- name: the solo cards are shuffled again in each production
  covers: [NON-284]
  players: 1
  setup: [zeik]
  given: |
    clean
    let dealt = card for card in solo_deck
  start: production
  expect: (card for card in solo_deck) != dealt

- name: the bot may attack in the first season, and turning its own specialist down earns me no tax
  covers: [NON-290, NON-294, NON-295]
  players: 1
  setup: [zeik]
  given: |
    solo_next(first(every(solo_card) where it is bot_exhaust_own))
    fill_bot([field_healer, old_healer])
  run: bot_turn
  expect: field_healer.is_used and wealth == (10 coin) and not bot_has_attacked

- name: a middling roll gives the bot as many quests as the table says
  covers: [NON-293, NON-R60]
  players: 1
  setup: [zeik]
  chance: [3]
  given: solo_next(first(every(solo_card) where it is bot_roll))
  run: bot_turn
  expect: count(bot_pile) == 2 and count(order_stack) == 9

- name: in the bot's turn I may sell, but not use an ability of my own turn
  covers: [NON-137, NON-R09]
  players: 1
  setup: [zeik]
  given: |
    solo_next(first(every(solo_card) where it is bot_search))
    staff([young_builder])
    space = map[6, 3]
    shell = 1
  play: [rest, 1 coin, {offered: ["6,2", "7,3", sell]}]

- name: with the param off, the bot's recruit arrives face down
  covers: [NON-R63]
  players: 1
  set: {bot_recruits_face_up: false}
  setup: [zeik]
  given: solo_next(first(every(solo_card) where it is bot_recruit))
  run: bot_turn
  expect: bot_specialists[3].top.is_used

- name: the bot's card is not part of my turn
  covers: [NON-282]
  players: 1
  setup: [zeik]
  given: |
    solo_next(first(every(solo_card) where it is bot_exhaust_own))
    staff([young_builder])
  play: [rest, 1 coin]
  expect: bot_moved_in_my_turn == [false]

- name: a solo player is asked about a quest only with one for that location
  covers: [NON-R22]
  players: 1
  setup: [zeik]
  given: |
    hero_at(monument.cell)
    move old_debt to hand
    shell = 1
  run: |
    play_quest
    move founders_day to hand
    play_quest
  play: [{offered: [founders_day, "no", sell], pick: founders_day}]
  expect: founders_day in played_quests and old_debt in hand
