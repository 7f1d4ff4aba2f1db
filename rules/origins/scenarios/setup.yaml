- name: two players use 7 Citizens of each colour, 2 Speakers and 4 district cards
  covers: [ORI-001, ORI-008, ORI-017, ORI-018]
  players: 2
  start: setup
  play: [{pick_first_until: false}]
  expect: |
    all(count(every(citizen) where it.colour == shade and it not in box) == 7 for shade in colour)
    count(speaker_offer) == 2 and count(district_cards) == 4

- name: three players use 8 Citizens of each colour, 3 Speakers and 5 district cards
  covers: [ORI-001, ORI-008, ORI-017, ORI-018, ORI-X02]
  players: 3
  start: setup
  play: [{pick_first_until: false}]
  expect: |
    all(count(every(citizen) where it.colour == shade and it not in box) == 8 for shade in colour)
    count(speaker_offer) == 3 and count(district_cards) == 5

- name: four players use all 45 Citizens, all 4 Speakers and 6 district cards
  covers: [ORI-001, ORI-003, ORI-004, ORI-008, ORI-018]
  players: 4
  start: setup
  play: [{pick_first_until: false}]
  expect: |
    count(every(citizen)) == 45
    all(count(every(citizen) where it.colour == shade and it not in box) == 9 for shade in colour)
    count(every(speaker)) == 4 and count(speaker_offer) == 4 and count(district_cards) == 6
    speaker_faces == [2, 2, 3, 3, 4, 5]
    all(one.value in 2..5 for one in speaker_offer)

- name: each player starts with an Archon, 2 of their 6 bases, one of each resource and no VP
  covers: [ORI-002, ORI-022, ORI-023, ORI-025, ORI-R30]
  players: 3
  start: setup
  play: [{pick_first_until: false}]
  expect: |
    all(count(player.ready where it is archon) == 1 and player.bases == 2 for player in players)
    bases + count(base_costs) == 6
    all(player.goods == (1 stone, 1 food, 1 wisdom, 1 gold) for player in players)
    all(player.vp == 0 and player.superiority == 0 for player in players)

- name: the markers start at the foot of each track, and the first player has the Bastion and the bottom of the stack
  covers: [ORI-002, ORI-007, ORI-024, ORI-029]
  players: 4
  start: setup
  play: [{pick_first_until: false}]
  expect: |
    first_player == p1
    army_stack(0) == [p1, p2, p3, p4]
    all(player.steps == [0, 0, 0] for player in players)
    all(count(temple_tracks[which].pieces) == 4 for which in temple)

- name: each city is a grey Agora above a grey Palace, with five towers of one floor
  covers: [ORI-021, ORI-026, ORI-027, ORI-083, ORI-084]
  start: setup
  play: [{pick_first_until: false}]
  expect: |
    all(player.city[0, 0].top is agora and player.city[0, 1].top is palace for player in players)
    all(count(player.city.pieces) == 2 for player in players)
    all(one.colour is none and one is not market_building for one in city.pieces)
    all(all(player.towers[shade] == 1 for shade in colour) for player in players)

- name: each of the five sites has one bonus tile and a mothership at 1
  covers: [ORI-007, ORI-009, ORI-010, ORI-R04, ORI-R06]
  start: setup
  play: [{pick_first_until: false}]
  expect: |
    motherships == [1, 1, 1, 1, 1]
    count(every(bonus_tile)) == 5 and all(count(one.bonus) == 1 and one.bonus is full for one in sites)
    military_bonus.colour == red and build_bonus.colour == purple and temple_bonus.colour == blue
    speaker_bonus.colour == orange and resource_bonus.colour == yellow

- name: any bonus tile may be dealt to the first site
  covers: [ORI-009]
  run: |
    let dealt = [top(site_1.bonus)]
    repeat 100 times:
      for one in sites: move one.bonus to bonus_tiles
      set_up_sites
      dealt = dealt + [top(site_1.bonus)]
  expect: count(distinct(dealt)) == 5

- name: each of the three temples is dealt its own zodiac card
  covers: [ORI-011, ORI-122]
  start: setup
  play: [{pick_first_until: false}]
  expect: |
    temple == [forest, mountain, sea]
    count(temple_cards) == 3 and count(distinct(zodiac_card[which] for which in temple)) == 3
    all(zodiac_card[which] in temple_cards for which in temple)
    all(card in temple_cards or card in box for card in every(zodiac))

- name: the 75 buildings make five stacks, and the market has one tile from each
  covers: [ORI-005, ORI-012, ORI-013, ORI-082]
  start: setup
  play: [{pick_first_until: false}]
  expect: |
    count(every(market_building)) == 75
    all(count(stacks[shade]) == 14 and all(one.colour == shade for one in stacks[shade]) for shade in colour)
    count(market.pieces) == 5 and count(distinct(market_colours)) == 5
    all(one.cost in 1..3 for one in every(market_building))

- name: any colour may be dealt to the top slot of the market
  covers: [ORI-013]
  run: |
    let dealt = [market_colours[1]]
    repeat 100 times:
      for one in market.pieces: move one to stacks[one.colour]
      set_up_market
      dealt = dealt + [market_colours[1]]
  expect: count(distinct(dealt)) == 5

- name: once the market is dealt, only the top tile of a stack is face up
  covers: [ORI-012, ORI-014]
  given: |
    bare_table
    remove stacks[blue] where it is not obelisk
    for one in spare: hide one
  run: |
    set_up_market
    choose one in stacks[blue]
  play:
    - offered: ["stacks[blue]#1", "stacks[blue]#2", obelisk]

- name: the citizen offer starts with one die of each colour, in ascending order
  covers: [ORI-015]
  start: setup
  play: [{pick_first_until: false}]
  expect: |
    count(offer_colours) == 5 and count(distinct(offer_colours)) == 5
    all(offer_values[n] <= offer_values[n + 1] for n in 1..4)
    all(face in 1..5 for face in offer_values)

- name: tied dice enter the offer from the lowest colour in the market to the highest
  covers: [ORI-015, ORI-016, ORI-X01]
  given: |
    bare_table
    for n in 1..5: sell(stacks[[yellow, blue, orange, red, purple][n]], n)
    for one in citizen_offer.pieces: put_back(one)
    move speaker_offer to speaker_box
  chance: [3, 5, 1, 3, 3]
  run: set_up_offers
  expect: |
    offer_colours == [blue, red, orange, yellow, purple]
    offer_values == [1, 3, 3, 3, 5]

- name: each district card has 2 Gold, and adds a floor to the stock for each tower on it
  covers: [ORI-019, ORI-020, ORI-021, ORI-X03]
  players: 3
  given: remove district_deck where it not in [district_1, district_2, district_3, district_4, district_6]
  start: setup
  play: [{pick_first_until: false}]
  expect: |
    count(district_cards) == 5 and all(card.gold == 2 for card in district_cards)
    (floor_stock[shade] for shade in [red, purple, blue, orange, yellow]) == [6, 5, 4, 5, 5]

- name: six cards that all picture a red tower put 11 of the 12 red floors in play
  covers: [ORI-006, ORI-020]
  players: 4
  given: remove district_deck where it not in [district_1, district_2, district_3, district_6, district_8, district_9]
  start: setup
  play: [{pick_first_until: false}]
  expect: |
    floor_stock[red] + sum(player.towers[red] for player in players) == 11
    all(count(card.towers where it == red) <= 1 for card in every(district_card))

- name: ten dice are drafted clockwise and then back, and the rest go to the supply
  covers: [ORI-030, ORI-031, ORI-032, ORI-033]
  players: 3
  given: bare_table
  chance: [1, 1, 2, 2, 3, 3, 4, 4, 5, 5]
  start: dice_draft
  play:
    - asked: p1
      expect: all(count(draft where it.colour == shade) == 2 for shade in colour) and highest_new_citizen == 5
      pick: red_citizen
    - {asked: p2, pick: red_citizen}
    - {asked: p3, refused: [red_citizen], pick: blue_citizen}
    - {asked: p3, pick: yellow_citizen}
    - {asked: p2, pick: purple_citizen}
    - {asked: p1, pick: orange_citizen}
  over: true
  expect: |
    all(count(player.unused_strategists) == 2 and player.empty_bases == 0 for player in players)
    p1.pips(red) == 1 and p1.pips(orange) == 4 and p2.pips(purple) == 2 and p3.pips(yellow) == 5
    draft is empty and count(supply[red]) == 5 and count(supply[blue]) == 6

- name: a new Citizen is rolled as anything but a 6, and a Speaker as 2 to 5
  covers: [ORI-004, ORI-015, ORI-081]
  run: |
    let citizen_rolls = [1]
    let speaker_rolls = [2]
    repeat 100 times:
      roll_citizen(top(supply[red]))
      roll_speaker(top(speaker_offer))
      citizen_rolls = citizen_rolls + [top(supply[red]).value]
      speaker_rolls = speaker_rolls + [top(speaker_offer).value]
  expect: |
    ranked(distinct(citizen_rolls), it) == [5, 4, 3, 2, 1]
    ranked(distinct(speaker_rolls), it) == [5, 4, 3, 2]

- name: the stacks of buildings are shuffled
  covers: [ORI-012]
  given: let printed = first(stacks[red], 10)
  start: setup
  expect: first(stacks[red], 10) != printed

- name: there is a Farm on the back of each of the 75 buildings, and nothing that is left over stays in play
  covers: [ORI-005, ORI-017, ORI-018]
  run: |
    for one in every(market_building): flip one
  expect: count(every(market_building) where it.face == farm and it.colour is none and it.cost == 0) == 75 and speaker_box is empty and district_deck is empty

- name: a die in the supply shows no value and is nobody's
  covers: [ORI-033, ORI-155]
  given: |
    bare_table
    give_advisors([red])
    give(red, 6)
    let retiring = top(ready)
  run: raise(retiring)
  expect: retiring in supply[red] and retiring.value == 0 and retiring.owner is none and bottom(supply[blue]).value == 0

- name: a cell of a city holds one tile
  covers: [ORI-091]
  start: end_of_round
  expect: city[0, 0] is full and city[0, 1] is full and city[1, 0] is not full

- name: only the district cards in play have Gold on them
  covers: [ORI-018, ORI-019]
  start: end_of_round
  expect: all((card.gold > 0) == (card in district_cards) for card in every(district_card))

- name: the first player is drawn by lot, drafts first and lies at the bottom of each stack
  covers: [ORI-028, ORI-029, ORI-031, ORI-R27]
  players: 3
  set: {first_seat: 0}
  chance: [p3]
  start: setup
  play: [{asked: p3}]
  expect: first_player == p3 and army_stack(0) == [p3, p1, p2] and bottom(temple_tracks[sea][0]).owner == p3

- name: a first player who is named takes the first turn
  covers: [ORI-028, ORI-047]
  players: 3
  set: {first_seat: 2}
  given: bare_table
  play: [pass_turn, pass_turn, {asked: p1}]
  expect: seats_in_order == [2, 3, 1]
