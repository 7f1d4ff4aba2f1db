- name: a player who cannot pay for a building gathers
  covers: [RULE-001, RULE-002]
  given: wood = 0
  play:
    - {offered: [1 stone, 2 wood], pick: 2 wood}
  expect: wood == 2

- name: a building is paid for, and scores
  covers: [RULE-003]
  given: |
    move market to deck
    move first(deck where it is hut) to market
    move first(deck where it is tower) to market
    wood = 2
  run: build
  play:
    - {refused: tower, pick: hut}
  expect: |
    wood == 0
    score == 2

- name: a sawmill adds a wood
  covers: [RULE-004]
  given: move first(deck + market where it is sawmill) to village
  run: gather
  play: [1 stone]
  expect: wood == 2 and stone == 1
