- name: a basic resource gained is Stone, Food or Wisdom, and never Gold
  covers: [ORI-034, ORI-038]
  given: bare_table
  run: "repeat 3 times: bonus_action(resource_bonus)"
  play: [{refused: [gold], pick: stone}, food, wisdom]
  expect: goods == (1 stone, 1 food, 1 wisdom)

- name: Gold stands in for Stone, Food and Wisdom
  covers: [ORI-035]
  given: |
    bare_table
    holding(4 gold)
  run: |
    bonus_action(temple_bonus)
    grow_population
    bonus_action(military_bonus)
  play: [forest, advance]
  expect: gold == 0 and steps == [1, 0, 0] and bases == 3 and strength == 1

- name: a player may spend Gold although they have the resource itself
  covers: [ORI-035, ORI-R16]
  given: |
    bare_table
    holding((2 food, 1 gold))
  run: grow_population
  play: [{offered: [food, gold], pick: gold}]
  expect: goods == 1 food

- name: nothing stands in for Gold
  covers: [ORI-142, ORI-R16]
  given: |
    bare_table
    holding((5 stone, 5 food, 5 wisdom))
  run: act main
  play: [{refused: [raise_tower]}]

- name: the supply of resources never runs out
  covers: [ORI-036]
  given: bare_table
  run: "repeat 50 times: stone_action"
  expect: stone == 150

- name: a cost of a basic resource may be paid with any resource, even Gold
  covers: [ORI-037]
  given: |
    bare_table
    holding((1 stone, 1 food, 1 wisdom, 1 gold))
    march_to(2)
  run: attack
  play: ["yes", {offered: [stone, food, wisdom, gold], pick: gold}]
  expect: goods == (1 stone, 1 food, 1 wisdom, 1 gold)
