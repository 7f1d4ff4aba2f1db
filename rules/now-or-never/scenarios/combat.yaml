- name: damage adds up over the rounds, the enemy strikes in each, and a win gives its rewards
  covers: [NON-109, NON-110, NON-112, NON-114, NON-X09]
  setup: [zeik]
  chance: [1, 1]
  given: clean
  run: fight(enemy_of_level(1))
  play: [{expect: enemy_health == 2 and heart == 9, offered: [again, retreat], pick: again}, shell_villager]
  expect: |
    heart == 8 and wealth == (10 coin, 1 experience) and count(unhoused) == 1
    count(enemies_of_level(1)) == 1

- name: an enemy can give experience, coins, goods and villagers, and no consolation
  covers: [NON-119, NON-118, NON-R47]
  setup: [zeik]
  chance: [1, 3]
  given: |
    clean
    move first(spare_equipment where it is great_axe) to red_slots[1]
  run: fight(enemy_of_level(4))
  play: [again, shell_villager]
  expect: heart == 4 and wealth == (12 coin, 2 experience, 1 tool) and count(unhoused) == 1

- name: a retreat gives one experience and ends the turn, and the enemy recovers
  covers: [NON-113, NON-116, NON-117, NON-118]
  setup: [zeik]
  chance: [3, 1]
  given: |
    hero_at(map[5, 3])
    p2.space = map[5, 3]
    p2.mana = 0
  play:
    - move_hero
    - 2
    - "4,3"
    - fight
    - {expect: enemy_health == 1, pick: retreat}
    - {asked: p2, pick: move_hero}
    - 2
    - "4,3"
    - fight
    - {expect: enemy_health == 3}
  expect: |
    space == map[4, 3] and wealth == (10 coin, 1 experience) and unhoused is empty
    count(enemies_of_level(1)) == 2

- name: losing the last heart loses the fight, even with a killing blow
  covers: [NON-115, NON-117, NON-118, NON-133]
  setup: [zeik]
  chance: [1]
  given: |
    hero_at(map[5, 3])
    heart = 1
    move first(spare_equipment where it is great_axe) to red_slots[1]
  play: [move_hero, 2, "4,3", fight, {asked: p2}]
  expect: |
    heart == 0 and wealth == (10 coin, 1 experience) and unhoused is empty
    count(enemies_of_level(1)) == 2

- name: three pieces of armour take three off the damage of every round
  covers: [NON-X12, NON-124, NON-125, NON-220, NON-225]
  setup: [zeik]
  chance: [1, 1]
  given: |
    clean
    repeat 3 times: move first(spare_equipment where it is basic_armour) to blue_slots
  run: combat(4, 5)
  play: [{expect: heart == 8, pick: again}]
  expect: heart == 6 and mana == 4

- name: a red defense counts only when rolled, adds to the blue, and never heals
  covers: [NON-111, NON-121, NON-R47]
  setup: [zeik]
  chance: [2, 1]
  given: |
    clean
    move first(spare_equipment where it is basic_armour) to blue_slots
    heart = 5
  run: combat(4, 3)
  play: [{expect: heart == 4, pick: again}]
  expect: heart == 2

- name: defense beyond the damage gives nothing
  covers: [NON-R47]
  setup: [zeik]
  chance: [2]
  given: |
    clean
    move first(spare_equipment where it is basic_armour) to blue_slots
    heart = 5
  run: combat(2, 1)
  expect: heart == 5

- name: Namal's first attack deals two, or three for a mana
  covers: [NON-X10, NON-238, NON-120, NON-054]
  setup: [namal]
  chance: [1, 1]
  given: clean
  run: combat(20, 1)
  play:
    - "no"
    - {expect: enemy_health == 18 and mana == 3, pick: again}
    - "yes"
    - {offered: [again, retreat], expect: enemy_health == 15 and mana == 2}

- name: Dark Flame deals three, or five for one mana and no more
  covers: [NON-X11, NON-236, NON-121, NON-108, NON-R12]
  setup: [halia]
  chance: [1, 1, 2]
  given: |
    clean
    move dark_flame to red_slots[1]
  run: combat(20, 1)
  play:
    - done
    - "no"
    - {expect: enemy_health == 17, pick: again}
    - done
    - "yes"
    - {expect: enemy_health == 12 and mana == 2, offered: [again, retreat], pick: again}
    - done
    - {expect: enemy_health == 10, offered: [again, retreat]}

- name: a wand does nothing without mana
  covers: [NON-120]
  setup: [zeik]
  chance: [1, 1]
  given: |
    clean
    move first(spare_equipment where it is storm_wand) to red_slots[1]
    mana = 1
  run: combat(20, 1)
  play: ["yes", {expect: enemy_health == 13, pick: again}, {expect: enemy_health == 13, offered: [again, retreat]}]

- name: mana can buy defense, and is not asked for when it would not help
  covers: [NON-120, NON-R47]
  setup: [zeik]
  chance: [1, 4]
  given: |
    clean
    move first(spare_equipment where it is tower_mace) to red_slots[1]
  run: combat(8, 3)
  play: ["yes", {expect: heart == 9, pick: again}]
  expect: heart == 6 and mana == 3

- name: an ability bought after the roll strikes in that round
  covers: [NON-R07, NON-137]
  setup: [zeik]
  chance: [1]
  given: |
    clean
    experience = 2
  run: combat(20, 2)
  play: [buy_ability, thorn_whip, 1, done, {offered: [again, retreat], expect: enemy_health == 17 and heart == 9}]

- name: mana is not asked for a blow that already kills, or a defense that already holds
  covers: [NON-R47]
  setup: [namal]
  chance: [1, 2]
  given: |
    clean
    move first(spare_equipment where it is tower_mace) to red_slots[2]
    move first(spare_equipment where it is basic_armour) to blue_slots
  run: |
    combat(2, 1)
    combat(5, 1)
  expect: mana == 3 and heart == 12

- name: mana is asked for a blow that is one short of killing
  covers: [NON-120, NON-R47]
  setup: [namal]
  chance: [1]
  given: clean
  run: combat(3, 1)
  play: ["yes"]
  expect: mana == 2 and experience == 0

- name: a defense that is bought adds to the armour
  covers: [NON-111, NON-120]
  setup: [zeik]
  chance: [1]
  given: |
    clean
    move first(spare_equipment where it is tower_mace) to red_slots[1]
    move first(spare_equipment where it is basic_armour) to blue_slots
  run: combat(5, 4)
  play: ["yes"]
  expect: heart == 9 and mana == 3

- name: with the param off, only a fight on the map gives the consolation
  covers: [NON-R52, NON-118]
  set: {every_fight_consoles: false}
  setup: [zeik]
  chance: [1, 1]
  given: |
    hero_at(map[5, 3])
    p2.mana = 0
    p2.space = map[5, 4]
    move hermit_hut to map[5, 3]
    move old_feud to p2.hand
  play: [move_hero, 2, "4,3", fight, retreat, move_hero, 2, "5,3", "no", old_feud, retreat]
  expect: experience == 1 and p2.experience == 0

- name: the question about a boost says how the round stands
  setup: [namal]
  chance: [1]
  given: clean
  run: combat(5, 3)
  play:
    - expect: standing == "You deal {2} of {5} and block {0} of {3}."
      offered: ["yes", "no"]

- name: a boost of a single defense is offered too
  covers: [NON-120]
  set: {components.printed_attack.marklun_2.boost_defense: 1}
  setup: [marklun]
  chance: [2]
  given: clean
  run: combat(2, 3)
  play: ["yes"]
  expect: heart == 9 - (3 - 1) and mana == 5 - 1
