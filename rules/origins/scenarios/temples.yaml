- name: the temple action is 2 steps for a Stone, and takes that temple's card
  covers: [ORI-070, ORI-122, ORI-R29]
  given: |
    bare_table
    holding(2 stone)
    deal([leo, aries, gemini])
  run: visit_site
  play: [site_3, lower, {offered: [forest, mountain, sea], pick: mountain}]
  expect: stone == 1 and steps == [0, 2, 0] and cards_held == [aries]

- name: the temple action takes the card from an opponent who is higher, and a player may hold all three
  covers: [ORI-126, ORI-R29]
  given: |
    bare_table
    holding(3 stone)
    deal([leo, aries, gemini])
    as p2:
      stand_on(sea, 9)
      hold(gemini)
  run: "repeat 3 times: temple_action"
  play: [forest, mountain, sea]
  expect: count(zodiac) == 3 and gemini in zodiac and p2.zodiac is empty

- name: a step beyond the top is lost, and cannot go to another track
  covers: [ORI-125, ORI-R26, ORI-R28]
  given: |
    bare_table
    holding(1 stone)
    deal([leo, aries, gemini])
    stand_on(forest, 11)
    as p2: stand_on(forest, 12)
  run: temple_action
  play: [forest]
  expect: steps == [12, 0, 0] and top(temple_tracks[forest][12]).owner == p1

- name: a player at the top may still pay for the card, and keeps their place in the stack
  covers: [ORI-R26, ORI-R28]
  given: |
    bare_table
    holding(1 stone)
    deal([leo, aries, gemini])
    stand_on(forest, 12)
    as p2: stand_on(forest, 12)
  run: temple_action
  play: [forest]
  expect: stone == 0 and leo in zodiac and bottom(temple_tracks[forest][12]).owner == p1

- name: a zodiac card does nothing on its temple or for its holder's opponents, and works as soon as it is taken
  covers: [ORI-123, ORI-R29]
  given: |
    bare_table
    holding(1 stone)
    deal([leo, aries, gemini])
    give(red, 1)
    as p2: give(red, 1)
  run: |
    attack
    temple_action
    attack
    as p2: attack
  play: [{expect: vp == 0, pick: mountain}]
  expect: vp == 1 and p2.vp == 0
