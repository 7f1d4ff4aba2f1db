- name: the solo setup has a dummy marker, three district cards and the dice of a two-player game
  covers: [ORI-001, ORI-222, ORI-223, ORI-R62]
  players: 1
  start: setup
  play: [{pick_first_until: false}]
  expect: |
    count(military[0]) == 2 and dummy in military[0] and army in military[0]
    goods == (1 stone, 1 food, 1 wisdom, 1 gold) and count(strategists) == 2
    count(district_cards) == 3 and all(card.gold == 2 for card in district_cards)
    all(floor_stock[shade] == 1 + sum(count(card.towers where it == shade) for card in district_cards)
      for shade in colour)
    count(every(citizen) where it not in box) == 35 and count(speaker_offer) == 2

- name: of five dice the two highest are discarded, and the player keeps two of the rest
  covers: [ORI-224, ORI-R62]
  players: 1
  given: bare_table
  chance: [5, 1, 2, 4, 3]
  start: dice_draft
  play:
    - {offered: [purple_citizen, blue_citizen, yellow_citizen], pick: yellow_citizen}
    - {offered: [purple_citizen, blue_citizen], pick: purple_citizen}
  over: true
  expect: |
    count(strategists) == 2 and pips(yellow) == 3 and pips(purple) == 1
    draft is empty and all(count(supply[shade]) == 6 for shade in [red, blue, orange])

- name: the player picks which of the tied dice to discard
  covers: [ORI-224]
  players: 1
  given: bare_table
  chance: [5, 4, 4, 1, 1]
  start: dice_draft
  play:
    - {offered: [purple_citizen, blue_citizen], pick: purple_citizen}
    - {offered: [blue_citizen, orange_citizen, yellow_citizen]}

- name: the player takes every turn, and a token buys no further action
  covers: [ORI-225, ORI-229, ORI-R63]
  players: 1
  given: |
    bare_table
    holding(6 food)
    superiority = 1
  start: action_phase
  play: [grow_population, grow_population, pass_turn]
  over: true
  expect: seats_in_order == [1, 1, 1] and superiority == 1

- name: a visit also raises the neighbour that the player picks
  covers: [ORI-226]
  players: 1
  given: bare_table
  run: visit_site
  play: [site_3, {offered: [site_2, site_4], pick: site_4}, upper]
  expect: motherships == [1, 1, 2, 2, 1]

- name: the sites at the two ends have one neighbour each
  covers: [ORI-227]
  players: 1
  given: |
    bare_table
    give(blue, 3)
  run: "repeat 2 times: visit_site"
  play: [archon, site_1, upper, site_5, upper]
  expect: motherships == [2, 2, 1, 2, 2]

- name: a neighbour at 6 cannot be raised, but the visited site still turns from 6 to 1
  covers: [ORI-228, ORI-R64]
  players: 1
  given: |
    bare_table
    site_2.mothership = 6
    site_3.mothership = 6
  run: visit_site
  play: [site_3, {refused: [site_2]}, upper]
  expect: motherships == [1, 6, 1, 2, 1]

- name: if both neighbours are at 6, neither is raised
  covers: [ORI-228]
  players: 1
  given: |
    bare_table
    site_2.mothership = 6
    site_4.mothership = 6
  run: visit_site
  play: [site_3, upper]
  expect: motherships == [1, 6, 2, 6, 1]

- name: a token freezes every site, and a low die still pays
  covers: [ORI-229, ORI-R63]
  players: 1
  given: |
    bare_table
    holding(2 wisdom)
    superiority = 2
    give(red, 1)
    site_3.mothership = 3
  run: visit_site
  play: [red_citizen, site_3, "yes", upper]
  expect: motherships == [1, 1, 3, 1, 1] and superiority == 1 and wisdom == 3

- name: a player who keeps their token raises the sites as usual
  covers: [ORI-226, ORI-229]
  players: 1
  given: |
    bare_table
    superiority = 1
  run: visit_site
  play: [site_3, "no", site_2, upper]
  expect: motherships == [1, 2, 2, 1, 1] and superiority == 1

- name: the game lasts five rounds whatever the usual conditions say, and the dummy steps up before each divider
  covers: [ORI-230, ORI-231, ORI-R64]
  players: 1
  given: |
    bare_table
    for shade in colour: floor_stock[shade] = 0
    district_45.gold = 0
    citizens_ran_out = true
    for which in temple: stand_on(which, 12)
  play:
    - {expect: "round == 1 and dummy.cell.x == 0", pick: pass_turn}
    - {expect: "round == 2 and dummy.cell.x == 6", pick: pass_turn}
    - {expect: "round == 3 and dummy.cell.x == 9", pick: pass_turn}
    - {expect: "round == 4 and dummy.cell.x == 12", pick: pass_turn}
    - {expect: "round == 5 and dummy.cell.x == 15", pick: pass_turn}
  over: true
  expect: vp == 0 and superiority == 0 and first_player == p1

- name: an attack scores for the dummy only when it is behind
  covers: [ORI-232]
  players: 1
  given: |
    bare_table
    move dummy to military[6]
  run: |
    let totals = [me.vp]
    for space in [5, 6, 7]:
      march_to(space)
      vp = 0
      attack
      totals = totals + [me.vp]
  expect: totals == [0, 1, 1, 3]

- name: the dummy is an opponent for the Riding Grounds
  covers: [ORI-R64]
  players: 1
  given: bare_table
  run: use(spare where it is riding_grounds)
  play: [1 food]
  expect: goods == 1 food

- name: at the end of a round the player keeps one zodiac card, drawn at random
  covers: [ORI-233, ORI-234]
  players: 1
  given: |
    bare_table
    deal([leo, aries, gemini])
    for card in [leo, aries, gemini]: hold(card)
    for which in temple: stand_on(which, 2)
  chance: [aries]
  start: end_of_round
  expect: cards_held == [aries] and leo in temple_cards and gemini in temple_cards

- name: leading a temple wins no card, and the temple action does
  covers: [ORI-234]
  players: 1
  given: |
    bare_table
    holding(1 stone)
    deal([leo, aries, gemini])
    stand_on(forest, 5)
  run: |
    end_of_round
    temple_action
  play: [{expect: zodiac is empty, pick: sea}]
  expect: cards_held == [gemini]

- name: with no tile on its listed site, exactly 180 VP win
  covers: [ORI-235, ORI-R64]
  players: 1
  given: |
    bare_table
    lay_bonuses([resource_bonus, military_bonus, build_bonus, temple_bonus, speaker_bonus])
    vp = 178
    gold = 2
  play: [pass_turn, pass_turn, pass_turn, pass_turn, pass_turn]
  winners: [p1]
  expect: target == 180

- name: with two tiles on their listed sites, 219 VP lose
  covers: [ORI-235, ORI-X22]
  players: 1
  given: |
    bare_table
    lay_bonuses([military_bonus, build_bonus, resource_bonus, temple_bonus, speaker_bonus])
    vp = 219
  play: [pass_turn, pass_turn, pass_turn, pass_turn, pass_turn]
  winners: []
  expect: target == 220

- name: red on site 1, purple on 2, blue on 3 and orange on 4 each add 20 to the target, and yellow on 5 nothing
  covers: [ORI-236, ORI-237, ORI-238, ORI-239]
  players: 1
  given: bare_table
  run: |
    let targets = [target]
    lay_bonuses([military_bonus, resource_bonus, build_bonus, temple_bonus, speaker_bonus])
    targets = targets + [target]
    lay_bonuses([resource_bonus, build_bonus, military_bonus, temple_bonus, speaker_bonus])
    targets = targets + [target]
    lay_bonuses([resource_bonus, military_bonus, temple_bonus, build_bonus, speaker_bonus])
    targets = targets + [target]
    lay_bonuses([resource_bonus, military_bonus, build_bonus, speaker_bonus, temple_bonus])
    targets = targets + [target]
  expect: targets == [260, 200, 200, 200, 200]
