- name: Strange Luck rerolls the same die again and again, and the last roll counts
  covers: [NON-226, NON-R49, NON-051]
  setup: [halia]
  chance: [1, 2, 3]
  given: clean
  run: let face = roll_die
  play: [halia.strange_luck, halia.strange_luck, done]
  expect: face == 3 and mana == 1

- name: a 4 that is rerolled does not work the Helmet
  covers: [NON-R48, NON-R49]
  setup: [halia]
  chance: [4, 1]
  given: |
    clean
    move first(spare_equipment where it is arzian_helmet) to blue_slots
    heart = 5
    mana = 1
  run: combat(1, 1)
  play: [halia.strange_luck]
  expect: heart == 4

- name: Haste buys two steps for each mana
  covers: [NON-227, NON-051]
  setup: [marklun]
  given: hero_at(map[8, 4])
  run: take_hero_action(1)
  play:
    - "8,3"
    - marklun.haste
    - "7,3"
    - "6,3"
    - marklun.haste
    - "5,3"
    - "5,4"
    - {expect: heart == 9 and mana == 3, pick: "4,4"}
    - {asked: p1, expect: heart == 8}

- name: Armored passes every enemy of the turn for one mana, but no mountain
  covers: [NON-228, NON-R44, NON-051]
  setup: [namal]
  given: hero_at(map[5, 3])
  run: take_hero_action(9)
  play:
    - "4,3"
    - namal.armored
    - {refused: [namal.armored], pick: avoid}
    - "4,4"
    - "5,4"
    - "6,4"
    - avoid
    - {expect: heart == 11 and mana == 2, pick: "5,4"}
    - "5,3"
    - "4,3"
    - {offered: [fight, avoid]}

- name: Armored lasts only for the turn
  covers: [NON-228]
  setup: [namal]
  given: |
    hero_at(map[5, 3])
    mana = 1
  play:
    - move_hero
    - 2
    - "4,3"
    - namal.armored
    - {refused: [namal.armored], pick: avoid}
    - "no"
    - pass_turn
    - {asked: p1, expect: heart == 12, pick: move_hero}
    - 3
    - "4,4"
    - "4,3"
    - avoid
    - {expect: heart == 11}

- name: Second Sight draws a quest once a season, and uses no turn
  covers: [NON-229, NON-R09, NON-R10, NON-051, NON-054]
  setup: [zeik]
  given: clean
  play:
    - zeik.second_sight
    - {offered: [basic, artifact, advanced], pick: advanced}
    - {asked: p1, refused: [zeik.second_sight], expect: mana == 3 and count(hand) == 1, pick: pass_turn}
    - pass_turn
    - zeik.second_sight
    - basic
  expect: count(hand) == 2

- name: Leadership takes a coin off the doubled fee of a recruit only
  covers: [NON-230, NON-R26]
  setup: [halia]
  given: |
    clean
    move leadership to blue_slots
    offer_recruit(veteran, 1)
    staff([young_healer])
  run: |
    recruit
    pay_specialist
  play: [veteran, {expect: coin == 7, pick: young_healer}]
  expect: coin == 6

- name: Megasiphon and Research can each be repeated in a turn
  covers: [NON-231, NON-232, NON-122, NON-R16, NON-055]
  setup: [marklun]
  given: |
    clean
    move [megasiphon, research] to blue_slots
    mana = 0
    bottled_demon = 2
  play:
    - megasiphon
    - {expect: mana == 4, pick: research}
    - {expect: mana == 1, pick: megasiphon}
    - {expect: mana == 5, pick: research}
    - {asked: p1, refused: [research]}
  expect: wealth == (10 coin, 2 book) and mana == 2

- name: Megasiphon fills only the empty slots
  covers: [NON-231]
  setup: [marklun]
  given: |
    clean
    move megasiphon to blue_slots
    mana = 3
    bottled_demon = 1
  play: [megasiphon]
  expect: mana == 5 and bottled_demon == 0

- name: the Gravity Sphere adds a die for each mana, and each works the Helmet but no red slot
  covers: [NON-233, NON-122, NON-R50, NON-R48]
  setup: [marklun]
  chance: [4, 4, 2, 4, 1]
  given: |
    clean
    move gravity_sphere to blue_slots
    move first(spare_equipment where it is arzian_helmet) to blue_slots
    heart = 5
  run: combat(20, 1)
  play:
    - "yes"
    - "yes"
    - "no"
    - {offered: [again, retreat], expect: enemy_health == 11 and mana == 3 and heart == 6, pick: again}
    - "yes"
    - "no"
    - {asked: p1, expect: enemy_health == 7}

- name: Self-Repair gives seven hearts for a tool, once a season
  covers: [NON-234]
  setup: [namal]
  given: |
    clean
    move self_repair to blue_slots
    heart = 1
    tool = 2
  play: [self_repair, {asked: p1, refused: [self_repair]}]
  expect: heart == 8 and tool == 1

- name: Self-Repair and the Life Candle are not offered in a fight
  covers: [NON-234, NON-242]
  setup: [namal]
  chance: [3]
  given: |
    clean
    move self_repair to blue_slots
    move life_candle to played_quests
    heart = 2
    tool = 1
  run: combat(20, 6)
  play: [{pick_first_until: enemy_health < 20}]
  expect: heart == 0 and experience == 1

- name: Fortune pays for a map enemy, and Salvage for a search token
  setup: [zeik]
  chance: [3, 3]
  given: |
    clean
    move [fortune, salvage] to blue_slots
  run: |
    fight(enemy_of_level(1))
    claim_token(first(every(search_token) where it is lost_knowledge))
  play: [again, shell_villager]
  expect: coin == 12 and tool == 1

- name: Resistance never turns a loss of no hearts into a gain
  covers: [NON-235, NON-X23]
  setup: [zeik]
  given: |
    clean
    move resistance to blue_slots
  expect: (search_loss(n) for n in 0..3) == [0, 0, 1, 2]

- name: the player picks the order of two mana effects, and may see the Gravity Sphere's die first
  covers: [NON-233, NON-R47]
  setup: [marklun]
  chance: [1, 4]
  given: |
    clean
    move gravity_sphere to blue_slots
    move thunder_horn to played_quests
    move first(spare_equipment where it is great_axe) to red_slots[1]
  run: combat(10, 1)
  play:
    - {offered: [gravity_sphere, thunder_horn], pick: gravity_sphere}
    - "yes"
  expect: mana == 4 and enemy_health <= 0

- name: the Gravity Sphere is not offered for a blow that already kills
  covers: [NON-233, NON-R47]
  setup: [marklun]
  chance: [1]
  given: |
    clean
    move gravity_sphere to blue_slots
    move first(spare_equipment where it is great_axe) to red_slots[1]
  run: combat(7, 1)
  expect: mana == 5
