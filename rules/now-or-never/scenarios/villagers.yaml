- name: a villager is picked freely, and the row is not refilled
  covers: [NON-127, NON-128, NON-129]
  setup: [zeik]
  given: |
    clean
    set_villagers([first(villager_pile where it is shell_villager), first(villager_pile where it is tool_villager), first(villager_pile where it is crystal_villager)])
    move first(building_grid.pieces where it is school) to town[1, 4]
  run: gain_villagers(1)
  play:
    - {offered: [shell_villager, tool_villager, crystal_villager], pick: tool_villager}
  expect: count(villager_row) == 2 and first(unhoused) is tool_villager

- name: the last villager taken brings six more, in the middle of a reward
  covers: [NON-128, NON-129, NON-R25]
  setup: [zeik]
  given: |
    clean
    set_villagers([first(villager_pile where it is tool_villager)])
    move first(villager_pile where it is crystal_villager) to villager_pile
    move first(building_grid.pieces where it is school) to town[1, 4]
  run: gain_villagers(2)
  play: [tool_villager, house, {expect: count(villager_row) == 6, pick: crystal_villager}]
  expect: count(villager_row) == 5 and count(unhoused) == 1 and count(housing[row_4]) == 1

- name: two experience fill the row between two picks
  covers: [NON-148, NON-149, NON-R06]
  setup: [zeik]
  given: |
    clean
    let stays = first(villager_pile where it is tool_villager)
    set_villagers([first(villager_pile where it is shell_villager), stays])
    move first(villager_pile where it is crystal_villager) to villager_pile
    experience = 3
  run: gain_villagers(2)
  play: [shell_villager, refill_villagers, done, {expect: count(villager_row) == 6, pick: crystal_villager}]
  expect: experience == 1 and stays in villager_row

- name: a full row, or an empty pile, cannot be refilled
  covers: [NON-R06, NON-148]
  setup: [zeik]
  given: |
    clean
    experience = 2
    let when_full = possible(refill_villagers)
    remove top(villager_row)
    let with_a_gap = possible(refill_villagers)
    remove villager_pile
  expect: with_a_gap and not when_full and not possible(refill_villagers)

- name: with no villagers left the gain is lost
  covers: [NON-016, NON-R23]
  setup: [zeik]
  given: |
    clean
    remove villager_pile
    remove villager_row
  run: gain_villagers(1)
  expect: unhoused is empty

- name: a building with a bed houses two villagers in its row, and not a third
  covers: [NON-142, NON-143, NON-X05, NON-X15, NON-045]
  setup: [zeik]
  given: |
    clean
    move first(building_grid.pieces where it is pearl_house) to town[1, 4]
    repeat 3 times: move first(villager_pile where it is tool_villager) to unhoused
  run: |
    house
    house
  expect: count(housing[row_4]) == 2 and not possible(house)

- name: a villager goes to any row with room, and then stays there
  covers: [NON-142, NON-144, NON-045]
  setup: [zeik]
  given: |
    clean
    move first(building_grid.pieces where it is school) to town[1, 4]
    move first(building_grid.pieces where it is smithy) to town[1, 3]
    move first(villager_pile where it is tool_villager) to unhoused
  play: [house, tool_villager, {offered: [row_3, row_4], pick: row_3}, {asked: p1, refused: [house, inn]}]
  expect: count(housing[row_3]) == 1 and spare_beds(row_4) == 1

- name: the Inn houses three, and lets villagers out of its row but not in
  covers: [NON-196, NON-197, NON-R34]
  setup: [zeik]
  given: |
    clean
    move first(building_grid.pieces where it is inn) to town[1, 4]
    move first(building_grid.pieces where it is pearl_house) to town[1, 3]
    move first(building_grid.pieces where it is school) to town[1, 2]
    move first(villager_pile where it is tool_villager) to housing[row_4]
    move first(villager_pile where it is crystal_villager) to housing[row_3]
  play:
    - {expect: spare_beds(row_4) == 2, pick: inn}
    - {offered: [tool_villager], pick: tool_villager}
    - {offered: [row_2, row_3], pick: row_2}
    - {asked: p1, refused: [inn]}
  expect: spare_beds(row_4) == 3 and count(housing[row_2]) == 1
