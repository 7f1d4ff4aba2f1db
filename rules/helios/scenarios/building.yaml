- name: the first temple costs one resource of any colour and gives one mana
  covers: [HEL-064, HEL-068, HEL-071, HEL-X05, HEL-R34]
  given: holding((1 grey, 1 black))
  run: build
  play:
    - {offered: [temple, building], pick: temple}
    - "@0,0"
    - {offered: [grey, black], pick: grey}
  expect: |
    centre.top.temple and temples == 1 and city is empty
    goods == 1 black and mana == 1 + 1

- name: the second temple costs two and gives two, and need not touch the first
  covers: [HEL-067, HEL-068, HEL-071, HEL-X06]
  given: |
    holding((1 green, 1 blue, 1 black))
    lay([board[2, 0]])
    put_temples([centre])
  run: build
  play: [temple, "@2,0", green, blue]
  expect: board[2, 0].top.temple and goods == 1 black and mana == 1 + 2

- name: the third temple costs three and gives three
  covers: [HEL-068, HEL-071, HEL-X07]
  given: |
    holding((2 green, 2 blue))
    put_temples([centre, board[1, 0]])
  run: build
  play: [temple, "@-1,0", green]
  expect: temples == 3 and goods == 1 blue and mana == 1 + 3

- name: a temple goes on any land or bonus token that has none
  covers: [HEL-065, HEL-066]
  given: |
    lay_land(grey, board[1, 0])
    lay_bonus(bonus_offer where it is bonus_free_cell, board[0, 1])
    put_temples([centre])
    gain 2 grey on board[1, 0].top
  run: build
  play:
    - temple
    - {offered: [grey_land, bonus_free_cell], pick: bonus_free_cell}
  expect: board[0, 1].top.temple and temples == 2

- name: a second temple cannot be built with one resource
  covers: [HEL-069]
  given: |
    holding(1 grey)
    put_temples([centre])
  run: build
  play:
    - {refused: [temple], pick: building}
  expect: temples == 1 and solarium in city

- name: the site's resources may pay for the temple, and the rest of them are lost
  covers: [HEL-061, HEL-070]
  given: holding((2 brown, 1 grey))
  run: build
  play: [temple, "@0,0", brown]
  expect: centre.top.temple and goods == 1 grey

- name: the site's resources are lost even if others pay
  covers: [HEL-070]
  given: holding((2 brown, 1 grey))
  run: build
  play: [temple, "@0,0", grey]
  expect: centre.top.temple and any == 0

- name: the payer chooses which token gives up the resource
  covers: [HEL-059, HEL-R21]
  given: |
    holding(1 grey)
    gain 1 grey on centre.top
  run: build
  play:
    - building
    - solarium
    - {offered: [brown_land, grey_land], pick: grey_land}
  expect: centre.top.resources == 1 grey and board[1, 0].top.resources is empty

- name: only the buildings that can be paid for are offered
  covers: [HEL-072]
  given: holding(1 black)
  run: build
  play:
    - building
    - offered: [observatory, citadel]

- name: without resources nothing can be built, whatever the mana and the other players hold
  covers: [HEL-059, HEL-069, HEL-072]
  given: |
    empty_the_centre
    mana = 9
  run: let can_build = possible(build)
  expect: not can_build

- name: a second green pays for the Palace's any symbol
  covers: [HEL-062, HEL-074, HEL-X08]
  given: holding((2 green, 1 grey))
  run: build
  play: [building, palace, waive]
  expect: any == 0 and sun_range == 2 + 1 and mana == 1 + 1

- name: two other resources replace a missing one
  covers: [HEL-063, HEL-R20]
  given: holding((1 brown, 1 green))
  run: build
  play: [building, observatory]
  expect: observatory in city and any == 0

- name: each missing resource can be replaced, by two alike or two different
  covers: [HEL-063, HEL-R20]
  given: holding((2 brown, 1 grey, 1 green))
  run: build
  play: [building, warehouse]
  expect: warehouse in city and any == 0

- name: a resource that the player has cannot be replaced
  covers: [HEL-063, HEL-R20]
  given: holding((2 brown, 1 black))
  run: build
  play: [building, observatory]
  expect: goods == 2 brown

- name: the two replacements pay for nothing else in the cost
  covers: [HEL-063, HEL-R20]
  given: holding((1 green, 2 brown))
  run: build
  play:
    - building
    - {refused: [palace, warehouse, watchtower], pick: sanctuary}

- name: a building is its builder's alone, and each player may build it once
  covers: [HEL-064, HEL-073, HEL-R23]
  given: |
    holding((2 grey, 1 green))
    as p2: holding(1 grey)
  run: |
    build
    as p2: build
    build
  play:
    - building
    - solarium
    - {asked: p2, expect: p2.city is empty and p2.sun_range == 2, pick: building}
    - solarium
    - building
    - {refused: [solarium], pick: sun_church}
  expect: |
    count(p1.city) == 2 and count(p2.city) == 1 and temples == 0
    p1.sun_range == 4 and p2.sun_range == 4

- name: a building's gains come once, and its printed points only at the end
  covers: [HEL-074, HEL-076]
  given: holding((1 green, 1 black))
  run: |
    build
    build
    round = 1
    refill_phase
  play: [building, sun_church, building, observatory]
  expect: |
    mana == 1 + 2 and sun_range == 2 + 3
    vp == 0 and score.buildings == 2 + 3
