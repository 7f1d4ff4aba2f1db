- name: the quests' rewards add up to what their texts say
  setup: [zeik]
  given: |
    clean
    heart = 1
  run: |
    for card in every(quest): card.reward
  play: [{pick_last_until: false}]
  expect: |
    wealth == (48 coin, 11 experience, 3 shell, 4 tool, 4 bottled_demon, 4 crystal, 6 book)
    heart == 6 and count(unhoused) == 4 and count(hand) == 2 and count(orders) == 1

- name: the quests' conditions and end-of-game points are as their texts say
  covers: [NON-181, NON-191]
  setup: [zeik]
  given: |
    clean
    lay_out_grid
    fill_town_row(4)
    house_one_of_each(row_4)
    book = 3
    move [order_1, order_2] to fulfilled_orders
    move first(every(search_token) where it is old_professor) to search_tokens
    move first(spare_equipment where it is basic_armour) to blue_slots
  expect: |
    garden_party.condition and trade_league.condition
    not any(card.condition for card in [far_lookout, forest_council, hermits_heir, hanging_gardens])
    (card.end_points for card in [ancestor_shrine, standing_contract, ublo_atlas]) == [3, 2, 2]
    (card.end_points for card in [census, master_plan, arsenal]) == [4, 4, 2]

- name: every builder builds, healer heals, trainer trains and merchant sells
  covers: [NON-062]
  setup: [zeik]
  given: |
    clean
    coin = 200
    lay_out_grid
  run: |
    for person in every(specialist):
      heart = 1
      let known = experience
      person.work
      require (heart == 10) == (person.job == healer)
      require (experience == known + 2) == (person.job == trainer)
  play: [{pick_first_until: false}]
  expect: count(town.pieces) == 9 and count(tokens) == 3
