- name: each Crystal Shield adds a mana at once, and in each season
  covers: [NON-221, NON-R51, NON-220]
  setup: [zeik]
  given: |
    clean
    mana = 1
  run: |
    equip(first(spare_equipment where it is crystal_shield))
    equip(first(spare_equipment where it is crystal_shield))
    let at_once = mana
    refresh
  expect: at_once == 3 and mana == 6

- name: a discarded Crystal Shield takes its mana away
  covers: [NON-R51, NON-055]
  setup: [zeik]
  given: |
    clean
    equip(first(spare_equipment where it is crystal_shield))
    repeat 2 times: equip(first(spare_equipment where it is basic_armour))
  run: equip(first(spare_equipment where it is arzian_helmet))
  play: [{expect: mana == 5, pick: crystal_shield}]
  expect: mana == 4 and max_mana == 4

- name: the Azure Gloves and Cloak add a mana only as a pair
  covers: [NON-224, NON-R51]
  setup: [zeik]
  given: clean
  run: |
    equip(first(spare_equipment where it is azure_gloves))
    let alone = max_mana
    equip(first(spare_equipment where it is azure_cloak))
    let paired = mana
    equip(first(spare_equipment where it is azure_gloves))
    mana = 0
    refresh
  expect: alone == 4 and paired == 5 and mana == 5

- name: the Arzian Helmet gives a heart on a 4, before the blow if that saves me
  covers: [NON-222, NON-X21, NON-R48]
  setup: [zeik]
  chance: [1, 4]
  given: |
    clean
    move first(spare_equipment where it is arzian_helmet) to blue_slots
    heart = 4
    mana = 0
  run: combat(5, 2)
  play: [{expect: heart == 2, pick: again}]
  expect: heart == 1 and experience == 0

- name: at full hearts each Arzian Helmet heals after the blow
  covers: [NON-222, NON-X21, NON-R48]
  setup: [zeik]
  chance: [4]
  given: |
    clean
    repeat 2 times: move first(spare_equipment where it is arzian_helmet) to blue_slots
  run: combat(3, 3)
  expect: heart == 9

- name: the Arzian Helmet does nothing outside a fight
  covers: [NON-222]
  setup: [zeik]
  chance: [4]
  given: |
    clean
    move first(spare_equipment where it is arzian_helmet) to blue_slots
    heart = 5
  run: let face = roll_die
  expect: heart == 5

- name: the Vampire Knife's mana pays for the Rock Shield in the same roll
  covers: [NON-223, NON-239, NON-X22]
  setup: [zeik]
  chance: [1]
  given: |
    clean
    move first(spare_equipment where it is vampire_knife) to red_slots[1]
    move rock_shield to blue_slots
    mana = 0
  run: combat(3, 4)
  play: [{expect: mana == 1, pick: "yes"}]
  expect: heart == 9 and mana == 0

- name: the Vampire Knife gives nothing when mana is full
  covers: [NON-223, NON-055]
  setup: [zeik]
  chance: [1]
  given: |
    clean
    move first(spare_equipment where it is vampire_knife) to red_slots[1]
  run: combat(3, 1)
  expect: mana == 4

- name: the Arzian Helmet heals a hero who has one heart left after the blow
  covers: [NON-222, NON-R48]
  setup: [zeik]
  chance: [4]
  given: |
    clean
    move first(spare_equipment where it is arzian_helmet) to blue_slots
  run: combat(1, 9)
  expect: heart == 2

- name: the Arzian Helmet's held-back heart is given once
  covers: [NON-222, NON-R48]
  setup: [zeik]
  chance: [4, 1]
  given: |
    clean
    move first(spare_equipment where it is arzian_helmet) to blue_slots
  run: combat(20, 3)
  play: ["no", {expect: heart == 8, pick: again}, {expect: heart == 5, offered: [again, retreat]}]

- name: the Arzian Helmet cannot save a hero whom the blow has brought to 0
  covers: [NON-R48, NON-115]
  setup: [zeik]
  chance: [4]
  given: |
    clean
    move first(spare_equipment where it is arzian_helmet) to blue_slots
  run: combat(1, 10)
  expect: heart == 0 and experience == 1

- name: equipment that adds no mana slot neither gives nor takes mana
  covers: [NON-054, NON-R51]
  setup: [zeik]
  given: |
    clean
    mana = 2
    let armour = first(spare_equipment where it is basic_armour)
  run: |
    equip(armour)
    let once_fitted = mana
    discard_token(armour)
  expect: once_fitted == 2 and mana == 2

- name: an equipment can be bought with the last coin
  covers: [NON-076]
  setup: [zeik]
  given: |
    clean
    set_equipment([first(spare_equipment where it is short_sword)])
    coin = 4
  run: buy_equipment(0)
  play: [short_sword, 1]
  expect: coin == 0 and top(red_slots[1]) is short_sword
