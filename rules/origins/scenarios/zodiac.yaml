- name: Sagittarius may add 1 to a new Citizen, or not
  covers: [ORI-180]
  given: |
    bare_table
    holding(9 wisdom)
    hold(sagittarius)
  run: "repeat 2 times: recruit"
  play: [yellow_citizen, "yes", red_citizen, "no"]
  expect: pips(yellow) == 6 and pips(red) == 1

- name: Sagittarius may add 1 to a new Speaker, but not to a 5
  covers: [ORI-180]
  given: |
    bare_table
    hold(sagittarius)
    top(speaker_offer).value = 5
  run: "repeat 2 times: bonus_action(speaker_bonus)"
  play: ["speaker_die@speaker_offer(value=3)", "yes"]
  expect: ranked((one.value or 0 for one in ready where one is speaker), it) == [5, 4]

- name: Sagittarius also raises the dice that the Estate and the Forum take
  covers: [ORI-180, ORI-207, ORI-208]
  given: |
    bare_table
    hold(sagittarius)
    put(spare where it is forum, city[-1, 0])
  run: |
    use(spare where it is estate)
    use_at(city[-1, 0])
  play: [blue_citizen, "yes", "yes"]
  expect: pips(blue) == 4 and top(ready) is speaker and top(ready).value == 4

- name: Pisces may turn a bonus into a Gold, without its cost, or leave it as printed
  covers: [ORI-124, ORI-181, ORI-R52]
  given: |
    bare_table
    holding(1 stone)
    hold(pisces)
  run: "repeat 2 times: bonus_action(temple_bonus)"
  play: ["yes", {expect: "goods == (1 stone, 1 gold)", pick: "no"}, stone, sea]
  expect: goods == 1 gold and steps == [0, 0, 1]

- name: Pisces works for an Archon with the Advisor, even where the printed bonus is impossible
  covers: [ORI-181, ORI-R52]
  given: |
    bare_table
    hold(pisces)
    give_advisors([blue])
  run: visit_site
  play: [site_3, upper, bonus, "yes"]
  expect: goods == (3 wisdom, 1 gold) and steps == [0, 0, 0]

- name: Pisces gives nothing to a worker without the tile's colour
  covers: [ORI-181]
  given: |
    bare_table
    hold(pisces)
    give(red, 1)
  run: "repeat 2 times: visit_site"
  play: [archon, site_3, {refused: [bonus], pick: upper}, site_5, {refused: [bonus], pick: upper}]
  expect: gold == 0

- name: Capricorn may add 2 to a Strategist, even on a site, but not to a 6, a seat, an Advisor or a Speaker
  covers: [ORI-182, ORI-R53]
  given: |
    bare_table
    holding(1 gold)
    hold(capricorn)
    give_used(red, 2)
    give(blue, 5)
    give(yellow, 6)
    give_speaker(2)
    give_advisors([purple])
    plain_district
    give_seated(orange, 1, city[0, 0])
  run: raise_tower
  play: [red, "yes", {offered: [red_citizen, blue_citizen], pick: red_citizen}]
  expect: pips(red) == 4

- name: Capricorn takes a 5 only to 6, which is nothing to Scorpio, and may be declined
  covers: [ORI-182, ORI-191, ORI-R49]
  given: |
    bare_table
    holding(2 gold)
    hold(capricorn)
    hold(scorpio)
    give(blue, 5)
  run: "repeat 2 times: raise_tower"
  play: [red, "no", {expect: pips(blue) == 5, pick: blue}, "yes"]
  expect: pips(blue) == 6 and advisors is empty and wisdom == 0

- name: after the temple action, Aquarius may buy a step on another temple, without its card
  covers: [ORI-183]
  given: |
    bare_table
    holding((1 stone, 1 gold))
    deal([aquarius, leo, aries])
    hold(aquarius)
  run: temple_action
  play: [mountain, stone, "yes", {offered: [forest, sea], pick: sea}]
  expect: steps == [0, 2, 1] and goods is empty and leo in zodiac and aries not in zodiac

- name: Aquarius does not act on the climb that takes it
  covers: [ORI-R48]
  given: |
    bare_table
    holding(2 gold)
    deal([aquarius, leo, aries])
  run: temple_action
  play: [forest]
  expect: steps == [2, 0, 0] and gold == 1 and aquarius in zodiac

- name: Aquarius does not act on a climb cut short by the top
  covers: [ORI-183, ORI-R48]
  given: |
    bare_table
    holding(2 gold)
    deal([aquarius, leo, aries])
    hold(aquarius)
    stand_on(sea, 11)
  run: temple_action
  play: [sea]
  expect: steps == [0, 0, 12] and gold == 1

- name: Aquarius does not act on single steps, however many
  covers: [ORI-183]
  given: |
    bare_table
    holding(4 gold)
    hold(aquarius)
    sell(spare where it is statue, 1)
  run: |
    bonus_action(temple_bonus)
    construct
  play: [sea, building, "1,0", "yes", sea]
  expect: steps == [0, 0, 2] and gold == 2

- name: a Temple just built offers both Aquarius's step and its own
  covers: [ORI-183, ORI-R47]
  given: |
    bare_table
    holding(6 gold)
    hold(aquarius)
    sell(spare where it is forest_temple, 1)
  run: construct
  play: [building, "1,0", "yes", "yes", {refused: [forest], pick: sea}, "yes", {refused: [forest], pick: sea}]
  expect: steps == [2, 0, 2] and gold == 1

- name: a Temple built by Virgo triggers Aquarius, and the build bonus still costs its Food
  covers: [ORI-074, ORI-183, ORI-190, ORI-R47]
  given: |
    bare_table
    holding((1 food, 2 gold))
    for card in [aquarius, virgo]: hold(card)
    sell(spare where it is sea_temple, 1)
    put_farms([city[1, 0]])
  run: bonus_action(build_bonus)
  play: [food, "yes", "yes", "yes", forest, "yes", mountain]
  expect: steps == [1, 1, 2] and goods is empty

- name: a new Temple whose climb is cut short by the top offers only its own step
  covers: [ORI-R48]
  given: |
    bare_table
    holding(5 gold)
    hold(aquarius)
    stand_on(forest, 11)
    sell(spare where it is forest_temple, 1)
  run: construct
  play: [building, "1,0", "yes", "yes", sea]
  expect: steps == [12, 0, 1] and gold == 1

- name: a Temple activated again by a district offers only its own step
  covers: [ORI-183, ORI-R47]
  given: |
    bare_table
    holding(2 gold)
    hold(aquarius)
    give(blue, 1)
    put(spare where it is forest_temple, city[1, 0])
    put_farms([city[2, 0], city[1, -1], city[2, -1]])
  run: close_district
  play: ["yes", "yes", sea]
  expect: steps == [2, 0, 1] and gold == 1

- name: a Temple that was built earlier is no longer new to Aquarius
  covers: [ORI-183, ORI-R47]
  given: |
    bare_table
    holding(4 gold)
    hold(aquarius)
    sell(spare where it is forest_temple, 1)
  run: |
    construct
    use_at(city[1, 0])
  play: [building, "1,0", "no", "no"]
  expect: steps == [2, 0, 0] and gold == 1

- name: a Temple copied by a new Mage Tower offers only its own step
  covers: [ORI-183, ORI-221, ORI-R47]
  given: |
    bare_table
    holding(4 gold)
    hold(aquarius)
    put(spare where it is forest_temple, city[1, 0])
    sell(spare where it is mage_tower, 1)
  run: construct
  play: [building, "2,0", "yes", "yes", sea]
  expect: steps == [2, 0, 1] and gold == 1

- name: Taurus takes 1 Wisdom off a building and off a Citizen
  covers: [ORI-124, ORI-184]
  given: |
    bare_table
    holding((2 stone, 3 wisdom))
    hold(taurus)
    sell(spare where it is mint, 5)
  run: |
    construct
    recruit
  play: [building, "1,0", "no", {refused: [yellow_citizen], pick: orange_citizen}]
  expect: goods is empty and pips(orange) == 4

- name: Taurus refunds nothing on a free slot, and takes no Stone off
  covers: [ORI-184]
  given: |
    bare_table
    holding(2 stone)
    hold(taurus)
    sell(spare where it is mint, 1)
  run: |
    construct
    recruit
  play: [building, "1,0", "no", red_citizen]
  expect: goods is empty

- name: Taurus does not reduce the Wisdom for a low die or for the military bonus
  covers: [ORI-R54]
  given: |
    bare_table
    holding(3 wisdom)
    hold(taurus)
    give(red, 1)
    site_1.mothership = 2
  run: visit_site
  play: [red_citizen, site_1, upper, bonus, advance]
  expect: wisdom == 1

- name: Cancer must take a free Citizen on passing, which then ages with the rest
  covers: [ORI-185, ORI-R36, ORI-R50]
  given: |
    bare_table
    hold(cancer)
  run: pass_turn
  play:
    - {offered: [red_citizen, purple_citizen, blue_citizen, orange_citizen, yellow_citizen], pick: orange_citizen}
  expect: |
    pips(orange) == 5 and count(strategists) == 1
    offer_colours == [red, purple, blue, yellow, orange]

- name: Cancer and Gemini both act on one pass
  covers: [ORI-185, ORI-189]
  given: |
    bare_table
    for card in [cancer, gemini]: hold(card)
    march_to(9)
  run: pass_turn
  play: [orange_citizen, stone, wisdom]
  expect: count(strategists) == 1 and goods == (1 stone, 1 wisdom)

- name: a base freed by the pass itself comes too late for Cancer
  covers: [ORI-041, ORI-185]
  given: |
    bare_table
    hold(cancer)
    give(red, 6)
    give_used(blue, 1)
  run: pass_turn
  expect: count(strategists) == 1 and count(advisors) == 1 and offer_values == [1, 2, 3, 4, 5]

- name: Cancer's 5, raised by Sagittarius, becomes an Advisor at once and pays Scorpio
  covers: [ORI-180, ORI-185, ORI-191, ORI-R50]
  given: |
    bare_table
    for card in [cancer, sagittarius, scorpio]: hold(card)
  run: pass_turn
  play: [yellow_citizen, "yes"]
  expect: top(advisors) is yellow_citizen and strategists is empty and goods == 1 wisdom

- name: Cancer's 5 only ages to 6 if Sagittarius is declined
  covers: [ORI-191, ORI-R50]
  given: |
    bare_table
    for card in [cancer, sagittarius, scorpio]: hold(card)
  run: pass_turn
  play: [yellow_citizen, "no"]
  expect: pips(yellow) == 6 and advisors is empty and goods is empty

- name: Libra may recruit onto the freed base, with Wisdom that the district's buildings gave
  covers: [ORI-186]
  given: |
    bare_table
    hold(libra)
    give(red, 1)
    give_used(red, 1)
    plain_district
  run: close_district
  play: ["yes", wisdom, "yes", {offered: [red_citizen, purple_citizen, blue_citizen], pick: blue_citizen}]
  expect: pips(blue) == 3 and wisdom == 0

- name: Libra may be declined
  covers: [ORI-186]
  given: |
    bare_table
    hold(libra)
    give(red, 1)
    plain_district
  run: close_district
  play: ["no", "no"]
  expect: strategists is empty

- name: Taurus reduces the price of Libra's Citizen
  covers: [ORI-184, ORI-186]
  given: |
    bare_table
    holding(2 wisdom)
    for card in [taurus, libra]: hold(card)
    give(red, 1)
    plain_district
  run: close_district
  play: ["no", "yes", yellow_citizen]
  expect: pips(yellow) == 5 and wisdom == 0

- name: Leo and Scorpio act before the buildings, and Scorpio's Wisdom pays for Libra after them
  covers: [ORI-186, ORI-188, ORI-191, ORI-R56]
  given: |
    bare_table
    for card in [leo, scorpio, libra]: hold(card)
    give(red, 3)
    plain_district
  run: close_district
  play: [{expect: "top(seats).value == 5 and wisdom == 1", pick: "no"}, "yes", purple_citizen]
  expect: pips(purple) == 2 and wisdom == 0 and score.seats == 5

- name: Leo takes a 5 to 6 and leaves a 6, and Scorpio is paid only for the closings
  covers: [ORI-188, ORI-191, ORI-R49]
  given: |
    bare_table
    for card in [leo, scorpio]: hold(card)
    give(red, 5)
    give(blue, 6)
    put_farms([city[1, 0], city[1, 1], city[2, 0], city[2, 1]])
  run: "repeat 2 times: close_district"
  play: ["1,0", red_citizen, "no"]
  expect: (one.value for one in seats) == [6, 6] and advisors is empty and wisdom == 2

- name: Aries adds a VP for each red Strategist and red seat, but not for a red Advisor
  covers: [ORI-187]
  given: |
    bare_table
    hold(aries)
    give(red, 1)
    give_used(red, 1)
    give(blue, 1)
    give_advisors([red])
    put_farms([city[1, 0], city[1, 1], city[2, 0], city[2, 1]])
    give_seated(red, 1, city[0, 0])
    give_seated(blue, 1, city[1, 0])
    as p2: give(red, 1)
    march_to(1)
  run: attack
  expect: vp == 1 + 3

- name: Gemini gives two basic resources to a marker due to fall back two spaces, and does not move it
  covers: [ORI-189, ORI-R51]
  given: |
    bare_table
    hold(gemini)
    march_to(9)
  run: pass_turn
  play: [{refused: [gold], pick: stone}, wisdom]
  expect: goods == (1 stone, 1 wisdom) and strength == 9

- name: Gemini gives one for one space, and nothing to a marker that will not fall back
  covers: [ORI-189, ORI-R23]
  given: |
    bare_table
    hold(gemini)
  run: |
    for space in [3, 4, 5, 16]:
      march_to(space)
      pass_turn
  play: [food]
  expect: goods == 1 food

- name: Virgo builds for nothing in the place of a Farm, whose tile goes under its own stack
  covers: [ORI-124, ORI-190, ORI-R55]
  given: |
    bare_table
    hold(virgo)
    sell(spare where it is mint, 5)
    for n in 1..4: sell(stacks[[red, purple, blue, orange][n]], n)
    put_farm(spare where it is castle, city[1, 0])
    let hidden_side = city[1, 0].top
  run: construct
  play: ["yes", mint, "yes"]
  expect: |
    city[1, 0].top is mint and farms is empty and count(city.pieces) == 3 and goods == 1 gold
    bottom(stacks[orange]) == hidden_side
    market_colours == [red, purple, blue, orange, yellow]

- name: a holder of Virgo may construct as usual, but cannot put a Farm on a Farm
  covers: [ORI-190, ORI-R55]
  given: |
    bare_table
    holding(2 stone)
    hold(virgo)
    sell(spare where it is mint, 1)
    put_farms([city[1, 0]])
  run: construct
  play: ["no", farm, {refused: ["1,0"], pick: "2,0"}]
  expect: count(farms) == 2

- name: Virgo may replace a Farm of a closed district, which is not scored again
  covers: [ORI-R55]
  given: |
    bare_table
    hold(virgo)
    show_cards([district_6])
    sell(spare where it is statue, 1)
    put(stacks[red], city[-1, -1])
    put(stacks[purple], city[0, -1])
    put_farms([city[-1, 0]])
    give_seated(blue, 1, city[-1, -1])
  run: construct
  play: ["yes", "no"]
  expect: city[-1, 0].top is statue and vp == 0 and gold == 0 and count(seats) == 1

- name: Virgo builds a set-aside tile for nothing, and the market stays as it is
  covers: [ORI-190, ORI-205, ORI-R39]
  given: |
    bare_table
    hold(virgo)
    put(spare where it is construction_site, city[-1, 1])
    move first(spare where it is mint) to set_aside
    for n in 1..5: sell(spare where it.colour == colour[n] and it is not mint, n)
    put_farms([city[1, 0]])
    let on_sale = market.pieces
  run: construct
  play: ["yes", mint, "yes"]
  expect: city[1, 0].top is mint and set_aside is empty and goods == 1 gold and market.pieces == on_sale

- name: a tile that Virgo returns fills the highest empty slot if its colour had run out
  covers: [ORI-R35, ORI-R55]
  given: |
    bare_table
    hold(virgo)
    sell(spare where it is mint, 1)
    for n in 2..4: sell(stacks[[yellow, red, purple, blue][n]], n)
    put_farm(spare where it is castle, city[1, 0])
    remove stacks[orange]
  run: construct
  play: ["yes", mint, "no"]
  expect: market_colours == [red, purple, blue, yellow, orange] and market[5].top is castle

- name: Scorpio gives a Wisdom for each Advisor, by training or by passing, even of a repeated colour
  covers: [ORI-191, ORI-R49]
  given: |
    bare_table
    holding(1 food)
    hold(scorpio)
    give(red, 6)
    give_used(red, 6)
    give_used(blue, 5)
  run: |
    training_action
    pass_turn
  play: [strategist]
  expect: wisdom == 2 and count(advisors) == 1 and pips(blue) == 6

- name: Virgo's Farm goes back to its stack as a building, and is nobody's
  covers: [ORI-190, ORI-R55]
  given: |
    bare_table
    hold(virgo)
    sell(spare where it is mint, 1)
    put_farms([city[1, 0]])
    let field = first(farms)
  run: construct
  play: ["yes", "no"]
  expect: field in spare and field.face == front and field.owner is none

- name: Leo adds exactly 2 to a low die
  covers: [ORI-188]
  given: |
    bare_table
    hold(leo)
    give(red, 1)
  run: seat_die(first(unused_strategists), city[0, 0])
  expect: top(seats).value == 3
