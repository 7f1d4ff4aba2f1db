- name: each good buys one reroll of the same die, and a book buys none
  covers: [NON-269, NON-270, NON-R49]
  setup: [zeik]
  chance: [1, 2, 3]
  given: |
    clean
    gain 1 shell, 1 crystal, 1 book
  run: let face = roll_die
  play: [reroll, {offered: [shell, crystal], pick: crystal}, reroll]
  expect: face == 3 and wealth == (10 coin, 1 book)

- name: a roll may be kept, and nobody else can reroll it
  covers: [NON-269]
  setup: [zeik]
  chance: [2]
  given: |
    clean
    tool = 1
    p2.tool = 1
  run: let face = roll_die
  play: [{asked: p1, offered: [reroll, done, sell], pick: done}]
  expect: face == 2 and tool == 1

- name: Halia may mix Strange Luck and goods, and only the last roll strikes
  covers: [NON-269, NON-226, NON-R49]
  setup: [halia]
  chance: [1, 2, 4]
  given: |
    clean
    tool = 1
    mana = 1
  run: combat(4, 2)
  play: [{offered: [reroll, halia.strange_luck, done, sell], pick: reroll}, halia.strange_luck]
  expect: heart == 8 and tool == 0 and mana == 0
