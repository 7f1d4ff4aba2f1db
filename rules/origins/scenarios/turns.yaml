- name: a turn is one of five actions
  covers: [ORI-048]
  given: |
    bare_table
    holding((2 food, 1 gold))
    give(red, 1)
    plain_district
  start: action_phase
  play:
    - offered: [visit_site, close_district, raise_tower, grow_population, pass_turn]

- name: turns go clockwise from the Bastion, skipping those who have passed, until all have
  covers: [ORI-047, ORI-049, ORI-149, ORI-R09, ORI-R13]
  players: 3
  given: |
    bare_table
    first_player = p2
    p2.food = 6
    p1.food = 2
  start: action_phase
  play: [grow_population, pass_turn, grow_population, grow_population, pass_turn, pass_turn]
  over: true
  expect: seats_in_order == [2, 3, 1, 2, 1, 2] and p2.bases == 4 and p1.bases == 3

- name: a player with nothing left to do must pass
  covers: [ORI-148]
  given: |
    bare_table
    move archon to visiting
  start: action_phase
  play: [{asked: p2, expect: "p1.passed and archon in ready"}]

- name: a Superiority token buys one more action, and a second token cannot follow it
  covers: [ORI-118, ORI-120]
  given: |
    bare_table
    holding(12 food)
    superiority = 2
  start: action_phase
  play:
    - grow_population
    - {asked: p1, pick: "yes"}
    - {asked: p1, pick: grow_population}
    - {asked: p2, expect: "superiority == 1 and bases == 4", pick: pass_turn}
    - grow_population
    - {asked: p1, offered: ["yes", "no"]}

- name: a token may be spent in the turn that won it, and on a pass
  covers: [ORI-119, ORI-121]
  given: |
    bare_table
    holding(2 food)
    march_to(3)
  start: action_phase
  play: [visit_site, site_1, lower, advance, done, "yes", pass_turn, {asked: p2}]
  expect: p1.passed and superiority == 0 and seats_in_order == [1, 2]

- name: no token follows a pass, and tokens are kept for the next round
  covers: [ORI-118, ORI-149, ORI-R17]
  given: |
    bare_table
    superiority = 21
  play: [pass_turn, {asked: p2, pick: pass_turn}]
  expect: round == 2 and superiority == 21 and score == 0

- name: passing brings back the Archon and the Strategists, and ages them all, used or not
  covers: [ORI-150, ORI-151, ORI-R10, ORI-R11]
  given: |
    bare_table
    give_used(red, 1)
    give(blue, 5)
    give_speaker(2)
    move [top(ready), archon] to visiting
    as p2: give_used(red, 1)
  run: pass_turn
  expect: |
    archon in ready and count(unused_strategists) == 2
    pips(red) == 2 and pips(blue) == 6 and advisors is empty
    count(visiting) == 1 and top(visiting) is speaker and top(visiting).value == 2
    p2.pips(red) == 1 and count(p2.visiting) == 1

- name: passing makes Advisors of the sixes, in the order that their owner picks
  covers: [ORI-152, ORI-155, ORI-R20]
  given: |
    bare_table
    give_advisors([red])
    give_used(red, 6)
    give(blue, 6)
  run: pass_turn
  play: [{offered: [red_citizen, blue_citizen], pick: blue_citizen}]
  expect: vp == 3 and count(advisors) == 2 and empty_bases == 2

- name: a repeated colour that retires before a new one scores the earlier space
  covers: [ORI-152, ORI-R20]
  given: |
    bare_table
    give_advisors([red])
    give_used(red, 6)
    give(blue, 6)
  run: pass_turn
  play: [red_citizen]
  expect: vp == 1 and count(advisors) == 2

- name: a tower of height 3 costs 3 Gold and a floor from the stock
  covers: [ORI-142, ORI-X04, ORI-X14, ORI-R13]
  given: |
    bare_table
    holding(4 gold)
    towers[orange] = 3
    towers[purple] = 2
  run: raise_tower
  play: [orange]
  expect: |
    gold == 1 and floor_stock[orange] == 1 and archon in ready
    (towers[shade] for shade in [orange, purple, red, blue, yellow]) == [4, 2, 1, 1, 1]
    p2.towers[orange] == 1

- name: a tower cannot be raised without a floor of its colour, or without its price
  covers: [ORI-141, ORI-142]
  given: |
    bare_table
    holding(2 gold)
    floor_stock[red] = 0
    towers[orange] = 3
    towers[purple] = 2
  run: raise_tower
  play: [{offered: [purple, blue, yellow], refused: [red, orange], pick: blue}]
  expect: gold == 1 and towers[blue] == 2

- name: the third base costs 2 Food and comes empty
  covers: [ORI-143, ORI-144, ORI-X15]
  given: |
    bare_table
    holding(3 food)
    give(red, 1)
    give(red, 1)
  run: grow_population
  expect: food == 1 and bases == 3 and empty_bases == 1 and vp == 0

- name: the fourth and fifth bases cost what the track shows, and give no VP
  covers: [ORI-143, ORI-146]
  given: |
    bare_table
    holding(17 food)
    bases = 3
  run: "repeat 2 times: grow_population"
  expect: food == 7 and bases == 5 and vp == 0 and not possible(grow_population)

- name: the sixth base costs 8 Food, gives 10 VP and is the last
  covers: [ORI-002, ORI-145, ORI-146, ORI-X16]
  given: |
    bare_table
    holding(30 food)
    bases = 5
  run: grow_population
  expect: food == 22 and bases == 6 and vp == 10 and not possible(grow_population)

- name: by a param, passing ages only the Strategists that visited a site
  covers: [ORI-R10]
  set: {unused_strategists_age: false}
  given: |
    bare_table
    give(red, 2)
    give(yellow, 6)
    give_used(blue, 2)
  run: pass_turn
  expect: pips(red) == 2 and pips(yellow) == 6 and pips(blue) == 3
