- name: a shell sells for 1, three for 5, and one of each good for 12
  covers: [NON-138, NON-139, NON-140, NON-141, NON-X13]
  setup: [zeik]
  given: |
    clean
    gain 5 shell, 1 tool, 1 bottled_demon, 1 crystal
  run: |
    sell
    sell
    sell
  play:
    - {refused: [three_crystals, three_tools], pick: one_shell}
    - {expect: coin == 11, pick: three_shells}
    - {expect: coin == 16, pick: one_of_each}
  expect: wealth == (28 coin)

- name: books cannot be sold, and no count has a limit
  covers: [NON-047, NON-046, NON-X02, NON-016]
  setup: [zeik]
  given: |
    clean
    book = 9
    gain 1 book, 500 coin, 500 experience
  expect: book == 10 and coin == 510 and experience == 500 and not possible(sell)

- name: a quest can raise a price or add a sale, for its owner only
  covers: [NON-182]
  setup: [zeik]
  given: |
    clean
    move shell_merchant to played_quests
    move tool_merchant to played_quests
    gain 3 shell, 3 tool
    p2.shell = 3
  run: |
    sell
    sell
    as p2: sell
  play: [three_shells, {expect: coin == 18, pick: three_tools}, {asked: p2, pick: three_shells}]
  expect: wealth == (28 coin) and p2.coin == 15

- name: an order is fulfilled once, with its goods
  covers: [NON-145, NON-146]
  setup: [zeik]
  given: |
    clean
    move [order_1, order_2] to orders
    shell = 4
  play: [fulfil_order, {offered: [order_1], pick: order_1}]
  expect: wealth == (15 coin, 2 shell) and order_1 in fulfilled_orders and not possible(fulfil_order)

- name: Ash Slash needs Dark Flame first
  covers: [NON-150, NON-151, NON-237, NON-X14, NON-152]
  setup: [halia]
  given: |
    clean
    experience = 20
  play:
    - buy_ability
    - {offered: [dark_flame, leadership], pick: dark_flame}
    - 1
    - buy_ability
    - {expect: experience == 18, offered: [ash_slash, leadership], pick: ash_slash}
    - {offered: [2, 3, 4], pick: 2}
    - buy_ability
    - {expect: experience == 14, offered: [firestorm, leadership]}

- name: one blue level 1 ability opens both blue abilities of level 2, and no red one
  covers: [NON-153, NON-X16, NON-151]
  setup: [zeik]
  given: |
    clean
    experience = 20
  play:
    - buy_ability
    - {refused: [rock_shield, haggling], pick: resistance}
    - buy_ability
    - {offered: [thorn_whip, rock_shield, haggling], pick: haggling}
    - buy_ability
    - {offered: [thorn_whip, rock_shield], pick: rock_shield}
  expect: count(blue_slots) == 3 and experience == 12

- name: level 3 needs level 2 of its own colour, and an ability needs its experience
  covers: [NON-152, NON-R33, NON-150]
  setup: [namal]
  given: |
    clean
    move piston_punch to red_slots[1]
    move iron_wall to red_slots[2]
    move self_repair to blue_slots
    experience = 6
  run: buy_ability
  play: [{offered: [earthquake, salvage], pick: salvage}]
  expect: experience == 3 and not possible(buy_ability)

- name: a fourth blue token discards one, which may be its own prerequisite, for good
  covers: [NON-050, NON-078, NON-R33, NON-R32]
  setup: [zeik]
  given: |
    clean
    move resistance to blue_slots
    move first(spare_equipment where it is basic_armour) to blue_slots
    move first(spare_equipment where it is arzian_helmet) to blue_slots
    experience = 9
  play:
    - buy_ability
    - haggling
    - {offered: [resistance, basic_armour, arzian_helmet], pick: resistance}
    - buy_ability
    - {refused: [resistance, rock_shield]}
  expect: resistance in box and haggling in blue_slots and count(blue_slots) == 3

- name: a fifth red token replaces the one in the slot that I pick
  covers: [NON-052, NON-078, NON-R32]
  setup: [zeik]
  given: |
    clean
    let old = first(spare_equipment where it is short_sword)
    move old to red_slots[2]
    move thorn_whip to red_slots[1]
    move landslide to red_slots[3]
  run: |
    equip(first(spare_equipment where it is guard_spear))
    equip(first(spare_equipment where it is great_axe))
  play: [{offered: [1, 2, 3, 4], pick: 2}]
  expect: old in box and red_slots[2].top is great_axe and red_slots[4].top is guard_spear

- name: a player who is short of coins for a visit may sell first
  covers: [NON-R05, NON-R01]
  setup: [zeik]
  given: |
    hero_at(map[5, 4])
    move scholars_tower to map[5, 3]
    coin = 1
    tool = 1
  run: take_hero_action(1)
  play: ["5,3", "no", sell, one_tool, visit]
  expect: wealth == (1 book)

- name: the market has the eleven sales that are printed on the season board
  covers: [NON-138, NON-139, NON-140, NON-141]
  setup: [zeik]
  expect: |
    count(market) == 11
    one_shell.goods == 1 shell and one_shell.coins == 1
    one_tool.goods == 1 tool and one_tool.coins == 2
    one_demon.goods == 1 bottled_demon and one_demon.coins == 2
    one_crystal.goods == 1 crystal and one_crystal.coins == 2
    three_shells.goods == 3 shell and three_shells.coins == 5
    shell_two_tools.goods == (1 shell, 2 tool) and shell_two_tools.coins == 7
    tool_two_demons.goods == (1 tool, 2 bottled_demon) and tool_two_demons.coins == 9
    shell_tool_demon.goods == (1 shell, 1 tool, 1 bottled_demon) and shell_tool_demon.coins == 9
    three_crystals.goods == 3 crystal and three_crystals.coins == 11
    one_of_each.goods == (1 shell, 1 tool, 1 bottled_demon, 1 crystal) and one_of_each.coins == 12
    two_demons_two_crystals.goods == (2 bottled_demon, 2 crystal) and two_demons_two_crystals.coins == 14

- name: a player who is short of coins for a quest may sell first
  covers: [NON-R01, NON-R05]
  setup: [zeik]
  given: |
    hero_at(flying_casino.cell)
    move [old_debt, lucky_streak] to hand
    coin = 3
    tool = 1
  run: play_quest
  play: [sell, one_tool, old_debt]
  expect: wealth is empty and old_debt in played_quests

- name: a player who is short of coins for an equipment may sell first
  covers: [NON-R01, NON-R05]
  setup: [zeik]
  given: |
    clean
    set_equipment([first(spare_equipment where it is great_axe), first(spare_equipment where it is short_sword)])
    coin = 7
    tool = 1
  run: buy_equipment(0)
  play: [{refused: [great_axe], pick: sell}, one_tool, great_axe, 1]
  expect: wealth is empty and red_slots[1].top is great_axe

- name: with the param off, a level 2 ability of either colour unlocks level 3, but level 2 still needs its colour
  covers: [NON-R33, NON-151]
  set: {level_3_needs_its_colour: false}
  setup: [namal]
  given: |
    clean
    move self_repair to blue_slots
    move salvage to blue_slots
    experience = 6
  play: [buy_ability, {offered: [piston_punch, earthquake, heavy_plating]}]
