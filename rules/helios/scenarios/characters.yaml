# Each character's costs and gains. What they score is in scoring.yaml.

- name: the Architect is recruited for two mana, and once activated gives a bonus resource
  covers: [HEL-135]
  given: |
    holding_one_of_each
    mana = 5
  run: |
    recruit
    activate
  play:
    - architect
    - {offered: [brown, green, black], pick: brown}
    - {offered: [brown, grey, green, blue, black], pick: black}
    - black_land
  expect: |
    architect.active and goods == (1 green, 2 black)
    mana == 5 - 2 and sun_range == 2

- name: the Inventor is recruited for two mana, and once activated gives two range and one mana
  covers: [HEL-136, HEL-X16]
  given: |
    holding_one_of_each
    mana = 5
  run: |
    recruit
    activate
  play:
    - inventor
    - {offered: [brown, green, blue], pick: green}
  expect: |
    inventor.active and goods == (1 brown, 1 blue)
    mana == 5 - 2 + 1 and sun_range == 2 + 2

- name: the Priestess is recruited for two mana, and once activated gives two range and two mana
  covers: [HEL-137]
  given: |
    holding_one_of_each
    mana = 5
  run: |
    recruit
    activate
  play: [priestess, brown, green, black]
  expect: |
    priestess.active and goods == (1 grey, 1 blue)
    mana == 5 - 2 + 2 and sun_range == 2 + 2

- name: the Explorer is recruited for two mana, and once activated gives nothing yet
  covers: [HEL-138]
  given: |
    holding_one_of_each
    mana = 5
  run: |
    recruit
    activate
  play:
    - explorer
    - {offered: [grey, green, blue], pick: grey}
  expect: |
    explorer.active and goods == (1 green, 1 blue)
    mana == 5 - 2 and sun_range == 2

- name: the Prophetess is recruited for three mana, and once activated gives nothing yet
  covers: [HEL-139]
  given: |
    holding_one_of_each
    mana = 5
  run: |
    recruit
    activate
  play:
    - prophetess
    - {offered: [brown, grey, black], pick: grey}
  expect: |
    prophetess.active and goods == (1 brown, 1 black)
    mana == 5 - 3 and sun_range == 2

- name: the Cartographer is recruited for two mana, and once activated gives a bonus resource
  covers: [HEL-140]
  given: |
    holding_one_of_each
    mana = 5
  run: |
    recruit
    activate
  play:
    - cartographer
    - {offered: [brown, grey, green, blue, black], pick: black}
    - black_land
  expect: |
    cartographer.active and goods == (1 blue, 2 black)
    mana == 5 - 2 and sun_range == 2

- name: the Princess is recruited for three mana, and once activated gives one range
  covers: [HEL-141]
  given: |
    holding_one_of_each
    mana = 5
  run: |
    recruit
    activate
  play:
    - princess
    - {offered: [grey, green, black], pick: black}
  expect: |
    princess.active and goods == (1 grey, 1 green)
    mana == 5 - 3 and sun_range == 2 + 1

- name: the Treasurer is recruited for four mana, and once activated gives nothing yet
  covers: [HEL-142]
  given: |
    holding_one_of_each
    mana = 5
  run: |
    recruit
    activate
  play:
    - treasurer
    - {offered: [brown, grey, blue], pick: blue}
  expect: |
    treasurer.active and goods == (1 brown, 1 grey)
    mana == 5 - 4 and sun_range == 2

# The phase

- name: the player with the most mana starts, and play goes clockwise whatever the others have
  covers: [HEL-101, HEL-103]
  players: 4
  given: |
    p1.mana = 3
    p2.mana = 4
    p3.mana = 5
    p4.mana = 2
  start: character_phase
  play:
    - {asked: p3, pick: done}
    - {asked: p4, pick: done}
    - {asked: p1, pick: done}
    - {asked: p2, pick: done}
  over: true

- name: a tie for most mana goes to the nearest player clockwise from the first
  covers: [HEL-102, HEL-R18]
  players: 4
  given: |
    first_player = p3
    p2.mana = 3
    p3.mana = 2
    p4.mana = 3
  start: character_phase
  play: [{asked: p4}]

- name: the first player wins a tie for most mana
  covers: [HEL-102, HEL-R18]
  players: 3
  given: |
    first_player = p2
    for player in players: player.mana = 2
  start: character_phase
  play: [{asked: p2}]

- name: a turn may recruit a character and activate it, but not recruit a second
  covers: [HEL-104, HEL-105]
  given: |
    holding((2 brown, 1 grey))
    mana = 6
    p2.mana = 2
  start: character_phase
  play:
    - recruit
    - priestess
    - {asked: p1, offered: [activate, done], pick: activate}
    - {asked: p2, expect: priestess.active}

- name: a turn may activate first and recruit with the mana gained, but not activate a second
  covers: [HEL-104, HEL-105, HEL-112]
  given: |
    holding((2 brown, 2 grey, 2 black))
    give_inactive(priestess)
    give_inactive(explorer)
  start: character_phase
  play:
    - {offered: [activate, done], pick: activate}
    - priestess
    - brown
    - grey
    - black
    - {asked: p1, offered: [recruit, done], pick: recruit}
    - princess
    - {offered: [activate, done], pick: done}
  expect: princess in characters and mana == 1 + 2 - 3 and sun_range == 4
  over: true

- name: a player who passed may act later, and the phase ends when all pass in a row
  covers: [HEL-113, HEL-R18]
  given: |
    p1.mana = 7
    p2.mana = 4
  start: character_phase
  play:
    - {asked: p1, pick: done}
    - {asked: p2, pick: recruit}
    - explorer
    - {asked: p1, pick: recruit}
    - treasurer
    - {asked: p2, pick: done}
    - {asked: p1, pick: recruit}
    - princess
    - {asked: p2, pick: done}
  expect: count(p1.characters) == 2 and count(p2.characters) == 1
  over: true

- name: any character still on offer and within one's mana can be recruited, and comes inactive
  covers: [HEL-005, HEL-106, HEL-107]
  given: |
    mana = 2
    as p2: give_inactive(architect)
  run: recruit
  play:
    - {offered: [inventor, priestess, explorer, cartographer], pick: priestess}
  expect: |
    priestess in characters and not priestess.active
    mana == 0 and sun_range == 2 and score.characters == 0

- name: only one's own inactive characters can be activated
  covers: [HEL-108, HEL-112]
  given: |
    holding_one_of_each
    give_inactive(explorer)
    give_inactive(princess)
    give_active(priestess)
    as p2: give_inactive(inventor)
  run: activate
  play:
    - offered: [explorer, princess]

- name: the action phase gives no chance to activate
  covers: [HEL-108]
  given: |
    round = 1
    holding_one_of_each
    give_inactive(priestess)
    offer_tile(every(action_tile) where it is blue_create_land)
    offer_tile(every(action_tile) where it is red_build)
    offer_tile(every(action_tile) where it is yellow_move_sun)
  start: action_phase
  play:
    - {offered: [blue_create_land, red_build, yellow_move_sun], pick: yellow_move_sun}
    - {offered: ["yes", "no"], pick: "no"}
    - asked: p2

- name: two resources activate nobody
  covers: [HEL-109]
  given: |
    holding((1 black, 1 grey))
    give_inactive(inventor)
    give_inactive(priestess)
  run: let can_activate = possible(activate)
  expect: not can_activate

- name: a second black pays for the Inventor's any symbol
  covers: [HEL-109, HEL-110]
  given: |
    holding((2 black, 1 grey))
    give_inactive(inventor)
  run: activate
  expect: inventor.active and any == 0

- name: two other resources replace the black that the Inventor needs
  covers: [HEL-111, HEL-R20]
  given: |
    holding((2 brown, 1 grey, 1 green))
    give_inactive(inventor)
  run: activate
  expect: inventor.active and any == 0

- name: the replacements cannot also pay for the any symbol
  covers: [HEL-111, HEL-R20]
  given: |
    holding((2 brown, 1 grey))
    give_inactive(inventor)
  run: let can_activate = possible(activate)
  expect: not can_activate

- name: the Cartographer's resource can go where the payment has just made room
  covers: [HEL-140, HEL-R22]
  given: |
    gain 1 grey on centre.top
    lay_land(green, board[1, 0])
    gain 2 green on board[1, 0].top
    give_inactive(cartographer)
  run: activate
  play:
    - blue
    - {offered: [brown_land, green_land], pick: brown_land}
  expect: centre.top.resources == 1 blue and goods == (1 green, 1 blue)

- name: a turn that only activates is no pass, so the player gets another
  covers: [HEL-104, HEL-113, HEL-R18]
  given: |
    holding((2 brown, 2 grey, 2 black))
    give_inactive(explorer)
    give_inactive(inventor)
    p1.mana = 0
    p2.mana = 0
  start: character_phase
  play: [activate, explorer, grey, {asked: p1, offered: [activate, done]}]
  expect: explorer.active and not inventor.active
