- name: a search costs the roll in hearts, whatever the armour, and gives the token
  covers: [NON-130, NON-131, NON-126, NON-254, NON-132]
  setup: [zeik]
  chance: [3]
  given: |
    hero_at(map[3, 2])
    put_token(first(every(search_token) where it is old_professor), space)
    move first(spare_equipment where it is basic_armour) to blue_slots
  run: search
  expect: |
    heart == 7 and wealth == (10 coin, 2 experience)
    count(search_tokens) == 1 and token_at(space) is none and not possible(search)

- name: a search that takes the last heart leaves the token
  covers: [NON-136, NON-131]
  setup: [zeik]
  chance: [3]
  given: |
    hero_at(map[3, 2])
    put_token(first(every(search_token) where it is old_professor), space)
    heart = 3
  run: search
  expect: heart == 0 and experience == 0 and token_at(space) is old_professor

- name: Resistance saves a heart on each search
  covers: [NON-235, NON-X23]
  setup: [zeik]
  chance: [1, 4]
  given: |
    hero_at(map[3, 2])
    put_token(first(every(search_token) where it is old_professor), space)
    put_token(first(every(search_token) where it is lost_knowledge), map[5, 1])
    move resistance to blue_slots
  run: |
    search
    let after_one = heart
    space = map[5, 1]
    search
  expect: after_one == 10 and heart == 7

- name: the Ruined Shelter takes six off an equipment
  covers: [NON-247]
  setup: [zeik]
  given: |
    clean
    set_equipment([first(spare_equipment where it is great_axe)])
  run: claim_token(first(every(search_token) where it is ruined_shelter))
  play: [great_axe, 2]
  expect: coin == 7 and red_slots[2].top is great_axe and count(search_tokens) == 1

- name: the Ruined Shelter with Haggling makes a price of nothing, and no less
  covers: [NON-R53]
  setup: [zeik]
  given: |
    clean
    set_equipment([first(spare_equipment where it is tower_mace)])
    move haggling to blue_slots
  run: claim_token(first(every(search_token) where it is ruined_shelter))
  play: [{offered: [tower_mace, "no"], pick: tower_mace}, 2]
  expect: coin == 10

- name: one High-Tech Ruins gives a bottled demon and a shell
  covers: [NON-248, NON-R17]
  setup: [zeik]
  given: clean
  run: claim_token(first(every(search_token) where it is high_tech_ruins_shell))
  expect: wealth == (10 coin, 1 bottled_demon, 1 shell) and count(search_tokens) == 1

- name: the other High-Tech Ruins gives a bottled demon and a quest
  covers: [NON-250, NON-R17]
  setup: [zeik]
  given: clean
  run: claim_token(first(every(search_token) where it is high_tech_ruins_quest))
  play: [artifact]
  expect: wealth == (10 coin, 1 bottled_demon) and count(hand) == 1 and count(search_tokens) == 1

- name: one Abandoned Camp gives four coins and a quest
  covers: [NON-249]
  setup: [zeik]
  given: clean
  run: claim_token(first(every(search_token) where it is abandoned_camp_quest))
  play: [basic]
  expect: wealth == (14 coin) and count(hand) == 1 and count(search_tokens) == 1

- name: the other Abandoned Camp gives five coins
  covers: [NON-251]
  setup: [zeik]
  given: clean
  run: claim_token(first(every(search_token) where it is abandoned_camp_coins))
  expect: wealth == (15 coin) and count(search_tokens) == 1

- name: the Wrecked Vehicle, Lost Knowledge and the Hidden Cave give their resources
  covers: [NON-252, NON-253, NON-255]
  setup: [zeik]
  given: clean
  run: |
    claim_token(first(every(search_token) where it is wrecked_vehicle))
    let first_find = wealth
    claim_token(first(every(search_token) where it is lost_knowledge))
    let second_find = wealth
    claim_token(first(every(search_token) where it is hidden_cave))
  expect: |
    first_find == (10 coin, 2 tool) and second_find == (10 coin, 2 tool, 1 book)
    wealth == (10 coin, 2 tool, 1 book, 1 crystal, 1 experience) and count(search_tokens) == 3

- name: the Lost Villager joins me, and the token gives no income
  covers: [NON-256, NON-132]
  setup: [zeik]
  given: clean
  run: |
    claim_token(first(every(search_token) where it is lost_villager))
    produce
  play: [shell_villager]
  expect: count(unhoused) == 1 and search_tokens is empty and coin == 10

- name: a token that gives its reward is shown to everyone
  covers: [NON-131, NON-R22]
  setup: [zeik]
  given: |
    clean
    let find = first(every(search_token) where it is old_professor)
  run: claim_token(find)
  expect: knows(p2, find) == (experience == 2)  # in story mode, neither
