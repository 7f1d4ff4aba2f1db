- name: paying my own healer costs its fee, earns no tax, and turns it face down
  covers: [NON-063, NON-070, NON-073, NON-X07]
  setup: [zeik]
  given: |
    clean
    staff([field_healer, young_builder])
    heart = 1
  play: [pay_specialist, field_healer, {asked: p2, pick: pay_specialist}, {refused: [field_healer]}]
  expect: wealth == (7 coin, 1 tool) and heart == 10 and p2.coin == 10 and field_healer.is_used

- name: another player's specialist works for me, and its owner gets the tax even after passing
  covers: [NON-064, NON-065, NON-062, NON-R28]
  setup: [zeik]
  given: |
    clean
    as p2: staff([field_healer])
    staff([young_builder])
    heart = 0
    p2.heart = 1
  play: [rest, young_builder, 1 coin, pass_turn, {asked: p1, pick: pay_specialist}, field_healer]
  expect: |
    wealth == (8 coin, 1 tool) and heart == 10
    p2.coin == 12 and p2.heart == 1 and field_healer.is_used

- name: a fee that cannot be paid is refused
  covers: [NON-063, NON-066]
  setup: [zeik]
  given: |
    clean
    staff([field_healer, young_healer])
    offer_recruit(veteran, 1)
    offer_recruit(pedlar, 2)
    set_equipment([])
    coin = 3
  run: |
    recruit
    pay_specialist
  play: [{refused: [veteran], pick: pedlar}, {refused: [field_healer]}]

- name: a healer's mana stops at the maximum
  covers: [NON-074, NON-055, NON-X07]
  setup: [zeik]
  given: |
    clean
    staff([old_healer, herbalist])
    mana = 2
  run: |
    pay_specialist
    let after_one = mana
    pay_specialist
  play: [old_healer, herbalist]
  expect: after_one == 3 and mana == 4

- name: a recruit costs twice its fee, works at once, ends face down and is replaced
  covers: [NON-066, NON-068, NON-069, NON-075, NON-R26]
  setup: [zeik]
  given: |
    clean
    offer_recruit(engineer, 2)
    let successor = top(specialist_pile)
  run: recruit
  play: [engineer]
  expect: |
    wealth == (4 coin, 2 experience, 1 tool) and p2.coin == 10
    specialists[3].top == engineer and engineer.is_used
    recruit_row[2].top == successor and count(recruit_row.pieces) == 4

- name: a fifth specialist takes the slot of an older one, face up or down
  covers: [NON-048, NON-067, NON-R15, NON-R18]
  setup: [zeik]
  given: |
    clean
    offer_recruit(veteran, 1)
    staff([young_builder, young_healer, old_builder, old_healer])
    young_healer.is_used = true
  run: recruit
  play: [veteran, {offered: [young_builder, young_healer, old_builder, old_healer], pick: young_healer}]
  expect: |
    specialists.pieces == [young_builder, veteran, old_builder, old_healer] and young_healer in box
    experience == 2

- name: an empty pile leaves the recruit row short
  covers: [NON-016, NON-R23]
  setup: [zeik]
  given: |
    clean
    offer_recruit(veteran, 1)
    remove specialist_pile
  run: recruit
  play: [veteran]
  expect: count(recruit_row.pieces) == 3

- name: a builder gives its bonus after building
  covers: [NON-072, NON-X07]
  setup: [zeik]
  given: |
    clean
    staff([wise_builder, old_builder])
    lay_out_grid
  run: pay_specialist
  play: [wise_builder, {expect: experience == 0, pick: snail_building}, "2,4"]
  expect: wealth == (5 coin, 1 experience, 1 shell)

- name: a builder may build nothing, and still gives its bonus and turns face down
  covers: [NON-071, NON-072, NON-R27, NON-X07]
  setup: [zeik]
  given: |
    clean
    staff([wise_builder, old_builder])
    heart = 2
  run: pay_specialist
  play: [old_builder, "no"]
  expect: heart == 5 and coin == 8 and old_builder.is_used and town.pieces is empty

- name: a merchant sells one equipment, which is replaced from the pile of its colour
  covers: [NON-076, NON-077, NON-X07]
  setup: [zeik]
  given: |
    clean
    staff([pedlar])
    let armour = first(spare_equipment where it is basic_armour)
    set_equipment([armour, first(spare_equipment where it is great_axe), first(spare_equipment where it is short_sword)])
    coin = 9
  run: pay_specialist
  play: [pedlar, {offered: [basic_armour, short_sword, "no"], pick: basic_armour}]
  expect: |
    coin == 2 and armour in blue_slots
    count(equipment_row where it.colour == blue) >= 1 and armour not in equipment_row

- name: the equipment row is again three of each colour after a purchase
  covers: [NON-077]
  setup: [zeik]
  given: |
    clean
    coin = 20
  run: buy_equipment(0)
  play: [{pick_first_until: false}]
  expect: count(tokens) == 1 and count(equipment_row where it.colour == red) == 3 and count(equipment_row) == 6

- name: resting my own face-up specialist gives two hearts and takes the turn
  covers: [NON-079, NON-080, NON-081, NON-062, NON-X07]
  setup: [zeik]
  given: |
    clean
    staff([old_builder, field_healer, veteran])
    as p2: staff([young_healer])
    veteran.is_used = true
    heart = 3
  play:
    - rest
    - {offered: [old_builder, field_healer, zeik.second_sight], pick: field_healer}
    - {offered: [2 heart, 1 coin, zeik.second_sight], pick: 2 heart}
    - {asked: p2}
  expect: heart == 5 and wealth == (10 coin) and field_healer.is_used

- name: resting can give a coin instead
  covers: [NON-079, NON-X07]
  setup: [zeik]
  given: |
    clean
    staff([old_builder, field_healer])
    heart = 3
  run: rest
  play: [old_builder, 1 coin]
  expect: heart == 3 and coin == 11

- name: a slot holds one specialist, in the recruit row as on a hero board
  covers: [NON-028, NON-048]
  setup: [zeik]
  given: clean
  expect: recruit_row[1] is full and specialists[1] is full

- name: a healer's printed resource comes with the healing
  covers: [NON-074, NON-R27]
  setup: [zeik]
  given: |
    clean
    heart = 1
  run: employ(shore_healer)
  expect: heart == 10 and wealth == (10 coin, 1 shell)

- name: a merchant may sell nothing, and still gives its bonus and turns face down
  covers: [NON-071, NON-076]
  setup: [zeik]
  given: clean
  run: employ(trader)
  play: ["no"]
  expect: tokens is empty and wealth == (10 coin, 1 shell) and trader.is_used

- name: with the param off, a builder's bonus needs a building, and a healer's does not
  covers: [NON-072, NON-R27]
  set: {idle_builders_give_their_bonus: false}
  setup: [zeik]
  given: |
    clean
    lay_out_grid
    staff([wise_builder, shore_healer])
  run: |
    employ(wise_builder)
    let without_building = experience
    employ(wise_builder)
    employ(shore_healer)
  play: ["no", snail_building, "2,4"]
  expect: without_building == 0 and experience == 1 and shell == 1 + 1
