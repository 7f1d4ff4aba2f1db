- name: waiving a bonus action with no mana gives two
  given: mana = 0
  run: bonus_action
  play: [waive]
  expect: mana == 2

- name: a player who has mana gets nothing for waiving
  run: bonus_action
  play: [waive]
  expect: mana == 1
