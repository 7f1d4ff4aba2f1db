# Rulings with a param, at the value that is not the default.

- name: by a param, a player keeps an unused Speaker, and only one that acted returns
  covers: [ORI-R11]
  set: {unused_speakers_return: false}
  given: |
    bare_table
    give_speaker(4)
    move top(ready) to visiting
    as p2: give_speaker(2)
  start: end_of_round
  expect: |
    (one.value for one in speaker_offer) == [5]
    top(p2.ready) is speaker and top(p2.ready).value == 2

- name: by a param, an Advisor of a new colour scores its space at once
  covers: [ORI-R19]
  set: {new_advisors_score: true}
  given: |
    bare_table
    give_advisors([red, purple])
    give(blue, 6)
  run: raise(top(ready))
  expect: vp == 6 and count(advisors) == 3

- name: by a param, a marker that has crossed no divider moves back to the start, under those there
  covers: [ORI-R23]
  set: {start_is_a_divider: true}
  given: |
    bare_table
    march_to(3)
  start: end_of_round
  expect: army_stack(0) == [p1, p2]

- name: by a param, a district that shares a tile with a closed one cannot be closed
  covers: [ORI-R32]
  set: {districts_may_overlap: false}
  given: |
    bare_table
    give(red, 1)
    put_farms([city[1, 0], city[1, 1], city[2, 0], city[2, 1], city[3, 0], city[3, 1], city[4, 0], city[4, 1]])
    give_seated(blue, 1, city[0, 0])
  run: close_district
  play: [{offered: ["2,0", "3,0"], refused: ["0,0", "1,0"]}]

- name: by a param, a set-aside tile is built for nothing, and one from the market is not
  covers: [ORI-R39]
  set: {set_aside_costs_stone: false}
  given: |
    bare_table
    holding(3 stone)
    put(spare where it is construction_site, city[-1, 1])
    move first(spare where it is mint) to set_aside
    sell(spare where it is outpost, 1)
  run: "repeat 2 times: construct"
  play: [mint, building, "1,0", "no", outpost, building, "1,1", "no"]
  # The Outpost costs 1 Stone.
  expect: goods == 2 stone

- name: by a param, the Artists' Salon counts only a colour that one Strategist has alone
  covers: [ORI-R44]
  set: {salon_counts_lone_colours: true}
  given: |
    bare_table
    give(red, 1)
    give(red, 2)
    give(yellow, 2)
    give(orange, 2)
    give_used(blue, 1)
  run: use(spare where it is artists_salon)
  expect: vp == 9

- name: by a param, the Gold of Pisces costs what the bonus would
  covers: [ORI-R52]
  set: {pisces_waives_the_cost: false}
  given: |
    bare_table
    holding(1 stone)
    hold(pisces)
  run: bonus_action(temple_bonus)
  play: ["yes"]
  expect: goods == 1 gold and steps == [0, 0, 0]

- name: by a param, the game ends when the supply has no die of a colour, though no refill has failed
  covers: [ORI-R58]
  set: {empty_supply_ends_the_game: true}
  given: |
    bare_table
    remove first(supply[red], count(supply[red]) - 1)
  play: [pass_turn, pass_turn, visit_site, site_4, lower, red_citizen, pass_turn, pass_turn]
  expect: round == 2 and citizen_offer[5] is not empty
  over: true

- name: by a param, a tie goes to the most tiles other than Farms
  covers: [ORI-R61]
  set: {farms_break_ties: false}
  given: |
    bare_table
    put(stacks[red], city[1, 0])
    as p2: plain_district
  start: end_of_round
  winners: [p1]
