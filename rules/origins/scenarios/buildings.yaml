- name: each group of six buildings has its colour
  covers: [ORI-082, ORI-R01, ORI-R02, ORI-R05]
  given: bare_table
  start: end_of_round
  expect: |
    all(one is granary or one is harbor or one is marketplace or one is mint or one is quarry or
      one is workshop for one in stacks[yellow])
    all(one is armory or one is war_hall or one is outpost or one is riding_grounds or one is fortress or
      one is veterans_quarter for one in stacks[red])
    all(one is castle or one is construction_site or one is courthouse or one is estate or one is forum or
      one is stone_circle for one in stacks[orange])
    all(one is forest_temple or one is mountain_temple or one is sea_temple or one is obelisk or one is sanctuary or
      one is statue for one in stacks[blue])
    all(one is artists_salon or one is astronomy_tower or one is wisdom_fountain or one is portal or
      one is healers_house or one is mage_tower for one in stacks[purple])

# Yellow

- name: the Granary gives a Food, and one more for each Farm anywhere in the city
  covers: [ORI-192, ORI-R45]
  given: |
    bare_table
    put(spare where it is granary, city[1, 0])
    put_farms([city[-1, 0], city[2, 0]])
    as p2: plain_district
  run: use_at(city[1, 0])
  expect: goods == 3 food

- name: the Harbor gives 2 VP for each yellow building of its owner
  covers: [ORI-193, ORI-R45]
  given: |
    bare_table
    put(spare where it is mint, city[-1, 0])
    put(spare where it is quarry, city[-1, 1])
    put(stacks[red], city[0, 2])
    put_farm(spare where it is mint, city[0, -1])
    as p2: put(spare where it is mint, city[1, 0])
  run: use(spare where it is harbor)
  expect: vp == 6

- name: the Marketplace gives 4 VP for each yellow Strategist, used or not, but not for a seat or an Advisor
  covers: [ORI-140, ORI-194, ORI-R45]
  given: |
    bare_table
    give(yellow, 1)
    give_used(yellow, 2)
    give(red, 1)
    give_advisors([yellow])
    give_seated(yellow, 1, city[0, 0])
  run: use(spare where it is marketplace)
  expect: vp == 8

- name: the Mint gives a Gold
  covers: [ORI-195]
  given: bare_table
  run: use(spare where it is mint)
  expect: goods == 1 gold

- name: the Quarry gives a Stone, and one more for each empty space at its edges
  covers: [ORI-196, ORI-R46]
  given: |
    bare_table
    put(stacks[red], city[1, 1])
  run: use(spare where it is quarry)
  expect: goods == 3 stone

- name: the Workshop gives a basic resource
  covers: [ORI-197]
  given: bare_table
  run: use(spare where it is workshop)
  play: [{refused: [gold], pick: wisdom}]
  expect: goods == 1 wisdom

# Red

- name: the Armory may advance 2 and then attack
  covers: [ORI-198]
  given: |
    bare_table
    march_to(3)
  run: use(spare where it is armory)
  play: [advance, {offered: [attack, done], pick: attack}]
  expect: strength == 5 and goods == 1 food and vp == 2

- name: the Armory may attack and then advance 2
  covers: [ORI-109, ORI-198]
  given: |
    bare_table
    march_to(3)
  run: use(spare where it is armory)
  play: [attack, {offered: [advance, done], pick: advance}]
  expect: strength == 5 and goods == 1 stone and vp == 1

- name: the War Hall gives 2 VP for each red building and each red Strategist
  covers: [ORI-199, ORI-R45]
  given: |
    bare_table
    put(spare where it is outpost, city[-1, 0])
    put(stacks[blue], city[-1, 1])
    give(red, 1)
    give(red, 2)
    give_used(red, 3)
    give(blue, 1)
  run: use(spare where it is war_hall)
  expect: vp == 4 + 6

- name: the Outpost advances 1 or attacks, never both
  covers: [ORI-200]
  given: bare_table
  run: |
    use(spare where it is outpost)
    use_at(city[1, 0])
  play: [advance, {offered: [advance, attack], expect: "strength == 1 and vp == 0", pick: attack}]
  expect: strength == 1 and vp == 1

- name: the Riding Grounds advance 2, and then give a Stone or a Food for each weaker opponent
  covers: [ORI-201, ORI-R42]
  players: 4
  given: |
    bare_table
    hold(aries)
    give(red, 1)
    march_to(1)
    as p2: march_to(2)
    as p3: march_to(3)
  run: use(spare where it is riding_grounds)
  play: [{offered: [1 stone, 1 food], pick: 1 stone}, 1 food]
  expect: strength == 3 and goods == (1 stone, 1 food) and vp == 0

- name: the Fortress advances a space for each red building
  covers: [ORI-095, ORI-202]
  given: |
    bare_table
    put(spare where it is outpost, city[-1, 0])
    put(spare where it is armory, city[-1, 1])
    put(stacks[blue], city[0, 2])
  run: use(spare where it is fortress)
  expect: strength == 3

- name: the Veterans' Quarter scores an unused Strategist's value, and then lowers it
  covers: [ORI-203]
  given: |
    bare_table
    give(red, 5)
    give(blue, 2)
    give_used(yellow, 6)
    give_speaker(4)
  run: use(spare where it is veterans_quarter)
  play: [{offered: [red_citizen, blue_citizen], pick: red_citizen}]
  expect: vp == 5 and pips(red) == 4

- name: the Veterans' Quarter leaves a 1 at 1
  covers: [ORI-039, ORI-R41]
  given: |
    bare_table
    give(red, 1)
  run: use(spare where it is veterans_quarter)
  expect: vp == 1 and pips(red) == 1

# Orange

- name: the Castle gives 1 VP, and 3 for each closed district, the one being closed included
  covers: [ORI-204]
  given: |
    bare_table
    give(orange, 1)
    put(spare where it is castle, city[2, 0])
    put_farms([city[1, 0], city[1, 1], city[2, 1], city[3, 0], city[3, 1]])
    give_seated(red, 1, city[0, 0])
  run: close_district
  play: ["1,0", "yes"]
  expect: vp == 7

- name: the Construction Site sets a market tile aside for nothing, outside the city, and the market is refilled
  covers: [ORI-096, ORI-205, ORI-R36, ORI-R39]
  given: |
    bare_table
    move first(spare where it is granary) to set_aside
    sell(spare where it is mint, 4)
    for n in [1, 2, 3, 5]: sell(stacks[[red, purple, blue, yellow, orange][n]], n)
  run: use(spare where it is construction_site)
  play: [mint]
  expect: |
    count(set_aside) == 2 and top(set_aside) is mint and goods is empty
    buildings(yellow) == 0 and count(city.pieces) == 3
    market_colours == [red, purple, blue, orange, yellow]

- name: a set-aside tile is built later for its Stone alone, and activates as usual
  covers: [ORI-205, ORI-R39]
  given: |
    bare_table
    holding((3 stone, 3 wisdom))
    put(spare where it is construction_site, city[-1, 1])
    move first(spare where it is mint) to set_aside
    for n in 1..5: sell(spare where it.colour == colour[n] and it is not mint, n)
    let on_sale = market.pieces
  run: construct
  play: [mint, building, "1,0", "yes"]
  expect: goods == (1 stone, 3 wisdom, 1 gold) and set_aside is empty and market.pieces == on_sale

- name: with two Construction Sites a set-aside tile is offered once, and the build bonus may make it a Farm
  covers: [ORI-R39]
  given: |
    bare_table
    holding(1 food)
    put(spare where it is construction_site, city[-1, 0])
    put(spare where it is construction_site, city[-1, 1])
    move first(spare where it is mint) to set_aside
  run: bonus_action(build_bonus)
  play: [{offered: [mint]}, farm, "1,0"]
  expect: count(farms) == 1 and set_aside is empty and goods is empty

- name: the Courthouse swaps an unused Strategist for a supply die of another colour, which is nothing to Sagittarius
  covers: [ORI-040, ORI-206, ORI-R40]
  given: |
    bare_table
    hold(sagittarius)
    give(red, 4)
    give(purple, 1)
    give_used(orange, 1)
    give_speaker(2)
    remove supply[yellow]
    let reds = count(supply[red])
    let blues = count(supply[blue])
  run: use(spare where it is courthouse)
  play:
    - {offered: [red_citizen, purple_citizen], pick: red_citizen}
    - {offered: [purple, blue, orange], pick: blue}
  expect: |
    pips(blue) == 4 and pips(red) == 0 and count(unused_strategists) == 2 and empty_bases == 0
    count(supply[red]) == reds + 1 and count(supply[blue]) == blues - 1

- name: the Estate takes any Citizen on offer for nothing, and the offer is refilled
  covers: [ORI-096, ORI-207, ORI-R36]
  given: bare_table
  run: use(spare where it is estate)
  play: [orange_citizen]
  expect: pips(orange) == 4 and offer_colours == [red, purple, blue, yellow, orange]

- name: the Forum takes a Speaker for nothing
  covers: [ORI-208]
  given: bare_table
  run: use(spare where it is forum)
  expect: count(ready where it is speaker) == 1 and count(speaker_offer) == 1

- name: an Estate without an empty base and a Forum without a Speaker on offer do nothing
  covers: [ORI-041, ORI-R46]
  given: |
    bare_table
    holding(4 stone)
    give(red, 1)
    give(red, 1)
    move speaker_offer to p2.ready
    sell(spare where it is estate, 1)
    sell(spare where it is forum, 2)
    remove stacks[orange]
  run: "repeat 2 times: construct"
  play:
    - estate
    - building
    - "1,0"
    - {refused: ["yes"]}
    - building
    - "2,0"
    - {refused: ["yes"]}
  expect: buildings(orange) == 2 and count(ready) == 3

- name: the Stone Circle gives 0, 1, 3, 6 and 10 VP for one to five colours, and grey is none of them
  covers: [ORI-209, ORI-R43]
  given: |
    bare_table
    put(spare where it is castle, city[-1, 0])
    put_farm(stacks[red], city[-1, 1])
  run: |
    use(spare where it is stone_circle)
    let totals = [me.vp]
    for n in 1..4:
      put(stacks[[red, purple, blue, yellow][n]], city[0, n + 1])
      vp = 0
      use_at(city[1, 0])
      totals = totals + [me.vp]
  expect: totals == [0, 1, 3, 6, 10]

# Blue

- name: the Forest Temple climbs 2, sells a step on another temple for a Gold, and gives no card
  covers: [ORI-210, ORI-R29]
  given: |
    bare_table
    holding(2 gold)
  run: use(spare where it is forest_temple)
  play: ["yes", {offered: [mountain, sea], pick: sea}]
  expect: steps == [2, 0, 1] and gold == 1 and zodiac is empty

- name: the Mountain Temple climbs 2, and its further step may be declined
  covers: [ORI-211]
  given: |
    bare_table
    holding(2 gold)
  run: |
    use(spare where it is mountain_temple)
    use_at(city[1, 0])
  play: ["no", "yes", {offered: [forest, sea], pick: forest}]
  expect: steps == [1, 4, 0] and gold == 1

- name: the Sea Temple climbs 2, and sells its further step only for Gold
  covers: [ORI-214]
  given: |
    bare_table
    holding((1 gold, 3 stone))
  run: |
    use(spare where it is sea_temple)
    use_at(city[1, 0])
  play: ["yes", {offered: [forest, mountain], pick: mountain}]
  expect: steps == [0, 1, 4] and goods == 3 stone

- name: an Obelisk gives 1, 2, 4 and 7 VP for one to four Obelisks
  covers: [ORI-212]
  given: |
    bare_table
    put(spare where it is statue, city[-1, 0])
  run: |
    use(spare where it is obelisk)
    let totals = [me.vp]
    for n in 2..4:
      put(spare where it is obelisk, city[n, 0])
      vp = 0
      use_at(city[n, 0])
      totals = totals + [me.vp]
  expect: totals == [1, 2, 4, 7]

- name: the Sanctuary gives 0, 3, 6 and 10 VP for no to three zodiac cards
  covers: [ORI-213, ORI-R46]
  given: bare_table
  run: |
    use(spare where it is sanctuary)
    let totals = [me.vp]
    for card in [leo, aries, gemini]:
      hold(card)
      vp = 0
      use_at(city[1, 0])
      totals = totals + [me.vp]
  expect: totals == [0, 3, 6, 10]

- name: the Statue climbs a step of any temple, and gives no card
  covers: [ORI-215, ORI-R29]
  given: bare_table
  run: use(spare where it is statue)
  play: [{offered: [forest, mountain, sea], pick: mountain}]
  expect: steps == [0, 1, 0] and zodiac is empty

# Purple

- name: the Artists' Salon gives 3 VP for each different colour of Strategist
  covers: [ORI-216, ORI-R44, ORI-R45]
  given: |
    bare_table
    give(red, 1)
    give(red, 2)
    give_used(blue, 1)
    give_speaker(2)
    give_advisors([yellow])
  run: use(spare where it is artists_salon)
  expect: vp == 6

- name: the Astronomy Tower gives a Wisdom, and one more for each Advisor
  covers: [ORI-217]
  given: |
    bare_table
    give_advisors([red, blue])
  run: use(spare where it is astronomy_tower)
  expect: goods == 3 wisdom

- name: the Wisdom Fountain gives a Wisdom and sets one mothership to 1
  covers: [ORI-218]
  given: |
    bare_table
    for one in sites: one.mothership = 4
  run: use(spare where it is wisdom_fountain)
  play: [site_3]
  expect: goods == 1 wisdom and motherships == [4, 4, 1, 4, 4]

- name: the Portal adds 1 or 2 to one unused Strategist
  covers: [ORI-219]
  given: |
    bare_table
    give(red, 1)
    give(blue, 1)
    give_used(yellow, 1)
    give_speaker(2)
  run: |
    use(spare where it is portal)
    use_at(city[1, 0])
  play: [{offered: [red_citizen, blue_citizen], pick: red_citizen}, {offered: [1, 2], pick: 2}, blue_citizen, 1]
  expect: pips(red) == 3 and pips(blue) == 2

- name: the Portal takes a 5 past 6 to an Advisor, which pays Scorpio
  covers: [ORI-219, ORI-R18, ORI-R21, ORI-R49]
  given: |
    bare_table
    hold(scorpio)
    give(red, 5)
  run: use(spare where it is portal)
  play: [2]
  expect: count(advisors) == 1 and wisdom == 1 and vp == 0

- name: the Portal's second point is lost once a 6 has become an Advisor
  covers: [ORI-R18]
  given: |
    bare_table
    hold(scorpio)
    give(red, 6)
    give(blue, 1)
  run: use(spare where it is portal)
  play: [red_citizen, {pick_last_until: false}]
  expect: count(advisors) == 1 and wisdom == 1 and vp == 0 and pips(blue) == 1

- name: the Healer's House gives 1 VP, and one more for each Strategist
  covers: [ORI-220, ORI-R45]
  given: |
    bare_table
    give(red, 1)
    give_used(red, 1)
    give_speaker(2)
    give_advisors([blue])
  run: use(spare where it is healers_house)
  expect: vp == 3

- name: the Mage Tower copies a building at its edge, the Agora included, but not a Farm
  covers: [ORI-221, ORI-R38]
  given: |
    bare_table
    put(spare where it is mint, city[2, 0])
    put(spare where it is harbor, city[2, 1])
    put_farm(spare where it is granary, city[1, 1])
  run: use(spare where it is mage_tower)
  play: [{offered: [agora, mint], pick: mint}]
  expect: goods == 1 gold

- name: a copied Quarry counts its own empty spaces, and a copied Obelisk does not count the Mage Tower
  covers: [ORI-221, ORI-R38]
  given: |
    bare_table
    put(spare where it is quarry, city[2, 0])
    put(spare where it is obelisk, city[1, -1])
  run: |
    use(spare where it is mage_tower)
    use_at(city[1, 0])
  play: [quarry, obelisk]
  expect: goods == 4 stone and vp == 1

- name: a tile set aside through a Mage Tower can be built like any other
  covers: [ORI-205, ORI-221]
  given: |
    bare_table
    holding(2 stone)
    put(spare where it is construction_site, city[2, 0])
    sell(spare where it is mint, 1)
    remove stacks[yellow]
  run: |
    use(spare where it is mage_tower)
    construct
  play: [construction_site, {expect: "top(set_aside) is mint", pick: building}, "3,0", "yes"]
  expect: goods == 1 gold and set_aside is empty

- name: a Mage Tower may copy another, which cannot copy it back
  covers: [ORI-221, ORI-R37]
  given: |
    bare_table
    put(spare where it is mage_tower, city[2, 0])
    put(spare where it is mint, city[3, 0])
    put(spare where it is harbor, city[2, 1])
  run: use(spare where it is mage_tower)
  play: [mage_tower, {offered: [mint, harbor], pick: mint}]
  expect: goods == 1 gold and vp == 0

- name: two Mage Towers with only each other and the Palace to copy do nothing
  covers: [ORI-084, ORI-R37]
  given: |
    bare_table
    holding(2 stone)
    put(spare where it is mage_tower, city[0, 2])
    sell(spare where it is mage_tower, 1)
  run: construct
  play: [building, "0,3", {pick_first_until: false}]
  expect: buildings(purple) == 2 and goods is empty and vp == 0

- name: a Farm is not the Obelisk or the Construction Site on its other face
  covers: [ORI-099, ORI-205, ORI-212]
  given: |
    bare_table
    put_farm(spare where it is obelisk, city[-1, 0])
    put_farm(spare where it is construction_site, city[-1, 1])
    move first(spare where it is mint) to set_aside
  run: use(spare where it is obelisk)
  expect: vp == 1 and buildable is empty
