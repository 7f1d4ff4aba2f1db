- name: when the stock falls to three colours, the round is played out with all its steps and the game ends
  covers: [ORI-165, ORI-167, ORI-170, ORI-R59]
  given: |
    bare_table
    holding((1 gold, 2 food))
    floor_stock[red] = 0
    floor_stock[blue] = 1
    as p2: march_to(5)
  play: [raise_tower, blue, pass_turn, grow_population, pass_turn]
  over: true
  expect: round == 1 and bases == 3 and first_player == p2 and p2.strength == 4

- name: the game goes on with four colours of floor, one card with Gold, and the three tops shared between players
  covers: [ORI-168, ORI-169, ORI-170, ORI-R57]
  given: |
    bare_table
    deal([leo, aries, taurus])
    floor_stock[red] = 0
    show_cards([district_1, district_2])
    district_1.gold = 0
    stand_on(forest, 12)
    stand_on(mountain, 12)
    stand_on(sea, 11)
    as p2: stand_on(sea, 12)
  play: [pass_turn, pass_turn]
  over: false
  expect: round == 2

- name: the game ends when a player tops all three temples
  covers: [ORI-165, ORI-168]
  given: |
    bare_table
    holding(1 stone)
    deal([leo, aries, taurus])
    for which in temple: stand_on(which, 12)
    stand_on(sea, 10)
  play: [visit_site, site_3, lower, sea, pass_turn, pass_turn]
  over: true
  expect: round == 1

- name: two players at the top of all three temples end the game too
  covers: [ORI-R57]
  given: |
    bare_table
    for player in players:
      as player:
        for which in temple: stand_on(which, 12)
  start: end_of_round
  expect: game_is_over

- name: the game ends when the last Gold leaves the district cards
  covers: [ORI-167, ORI-169]
  given: |
    bare_table
    show_cards([district_6, district_45])
    district_45.gold = 0
    give(yellow, 1)
    put(stacks[red], city[-1, -1])
    put(stacks[purple], city[0, -1])
    put(stacks[blue], city[-1, 0])
  play: [close_district, "no", pass_turn, pass_turn]
  over: true
  expect: round == 1 and seats_in_order == [1, 2, 1]

- name: the game ends after a refill finds no die, even if one then returns to the supply
  covers: [ORI-171, ORI-R58]
  given: |
    bare_table
    give_advisors([red])
    give(red, 6)
    remove supply[red]
  play: [visit_site, archon, site_4, lower, red_citizen, pass_turn, pass_turn]
  over: true
  expect: round == 1 and citizen_offer[5] is empty and count(supply[red]) == 1

- name: a refill that takes the last die of a colour does not end the game
  covers: [ORI-171, ORI-R58]
  given: |
    bare_table
    remove first(supply[red], count(supply[red]) - 1)
  play: [visit_site, site_4, lower, red_citizen, pass_turn, pass_turn]
  over: false
  expect: round == 2 and supply[red] is empty

- name: Gold, Advisors, the two lower temples and the seats add up to 72
  covers: [ORI-173, ORI-174, ORI-175, ORI-176, ORI-X21]
  given: |
    bare_table
    holding((4 gold, 3 stone, 3 food, 3 wisdom))
    give_advisors([purple, orange, blue])
    deal([leo, aries, taurus])
    stand_on(forest, 8)
    stand_on(mountain, 12)
    stand_on(sea, 6)
    put_farms([city[1, 0], city[1, 1], city[2, 0], city[2, 1]])
    give_seated(orange, 6, city[0, 0])
    give_seated(red, 3, city[1, 0])
    give(orange, 5)
    towers[orange] = 2
    towers[blue] = 3
  start: end_of_round
  scores: [72, 0]
  expect: score.gold == 4 and score.advisors == 6 and score.temples == 47 and score.seats == 15

- name: of two tracks tied for highest only one is ignored
  covers: [ORI-175, ORI-R60]
  given: |
    bare_table
    deal([leo, aries, taurus])
    stand_on(forest, 6)
    stand_on(sea, 6)
    stand_on(mountain, 1)
  start: end_of_round
  scores: [17, 0]

- name: the most VP win, counting those from play and from the final scoring, whatever the cities
  covers: [ORI-177, ORI-R08, ORI-R19]
  given: |
    bare_table
    vp = 10
    plain_district
    p2.vp = 8
    p2.gold = 3
  start: end_of_round
  scores: [10, 11]
  winners: [p2]

- name: a tie goes to the city with the most tiles, Farms included
  covers: [ORI-178, ORI-R61]
  given: |
    bare_table
    put(stacks[red], city[1, 0])
    as p2: plain_district
  start: end_of_round
  winners: [p2]

- name: players tied on VP and on tiles share the victory
  covers: [ORI-179]
  players: 3
  given: |
    bare_table
    vp = 5
    p3.gold = 5
  start: end_of_round
  winners: [p1, p3]

- name: the starting Gold does not buy up two colours of floor, which hold six at the least
  covers: [ORI-020, ORI-170]
  given: |
    remove district_deck where it not in [district_1, district_9, district_14, district_22]
  start: setup
  play: [{pick_first_until: false}]
  expect: sum(last(ranked((floor_stock[shade] for shade in colour), it), 2)) >= 6 and all(count(distinct(card.towers)) == 4 for card in every(district_card))

- name: each Gold scores what its param says
  covers: [ORI-173]
  set: {gold_vp: 2}
  given: |
    bare_table
    holding(4 gold)
  run: pass
  expect: score.gold == 8

- name: the temples score nothing while their markers are yet to be placed
  given: move (marker_on(shrine) for shrine in temple) to markers
  run: pass
  expect: score.temples == 0
