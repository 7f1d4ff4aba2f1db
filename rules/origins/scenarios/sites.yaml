- name: only an unused worker can be sent, and those on a site do not block it
  covers: [ORI-050, ORI-051, ORI-052, ORI-063, ORI-R03]
  given: |
    bare_table
    give(blue, 2)
    give_used(yellow, 3)
    give_speaker(4)
  run: "repeat 3 times: visit_site"
  play:
    - {offered: [archon, blue_citizen, speaker_die], pick: archon}
    - site_1
    - upper
    - {offered: [blue_citizen, speaker_die], pick: blue_citizen}
    - site_1
    - upper
    - site_1
    - upper
  expect: goods == 9 stone and motherships == [4, 1, 1, 1, 1] and not possible(visit_site)

- name: a 2 sent to a site at 3 pays 1 Wisdom, and the site goes to 4 before its actions
  covers: [ORI-053, ORI-056, ORI-064, ORI-X05, ORI-R14]
  given: |
    bare_table
    holding(2 wisdom)
    give(blue, 2)
    sell(spare where it is mint, 1)
    site_2.mothership = 3
  run: visit_site
  play:
    - blue_citizen
    - site_2
    - {offered: [upper, lower], expect: "wisdom == 1 and site_2.mothership == 4", pick: upper}
  expect: goods == (3 food, 1 wisdom) and pips(blue) == 2

- name: a die cannot go where its owner cannot pay the difference, even to gain Wisdom
  covers: [ORI-053, ORI-054]
  given: |
    bare_table
    holding(2 wisdom)
    give(blue, 2)
    site_1.mothership = 4
    site_3.mothership = 5
  run: visit_site
  play: [blue_citizen, {refused: [site_3], pick: site_1}, upper]
  expect: goods == 3 stone

- name: the Archon goes free to a site at 6, which turns to 1, and has one main action and no bonus
  covers: [ORI-044, ORI-055, ORI-057, ORI-058, ORI-065]
  given: |
    bare_table
    holding(1 stone)
    site_3.mothership = 6
  run: visit_site
  play: [site_3, {offered: [upper, lower], pick: upper}]
  expect: goods == (1 stone, 3 wisdom) and site_3.mothership == 1

- name: a 5 that pays to visit a site at 6 still has only one main action
  covers: [ORI-058, ORI-061, ORI-R14]
  given: |
    bare_table
    holding(1 wisdom)
    give(blue, 5)
    site_1.mothership = 6
  run: visit_site
  play: [blue_citizen, site_1, {offered: [upper, lower], pick: upper}]
  expect: goods == 3 stone

- name: the bonus may come first, and a main action must follow
  covers: [ORI-058, ORI-059, ORI-067, ORI-077, ORI-R15]
  given: |
    bare_table
    give(yellow, 1)
  run: visit_site
  play:
    - yellow_citizen
    - site_5
    - {offered: [upper, bonus], pick: bonus}
    - food
    - {offered: [upper, lower], pick: upper}
  expect: goods == (1 stone, 2 food, 1 wisdom)

- name: the main action may pay for a bonus that follows it
  covers: [ORI-059, ORI-075, ORI-R15]
  given: |
    bare_table
    give(red, 1)
    lay_bonuses([temple_bonus, build_bonus, military_bonus, speaker_bonus, resource_bonus])
  run: visit_site
  play: [red_citizen, site_3, upper, {offered: [bonus, done], pick: bonus}, advance]
  expect: goods == 2 wisdom and strength == 1

- name: the bonus may be declined
  covers: [ORI-059]
  given: |
    bare_table
    give(yellow, 1)
  run: visit_site
  play: [yellow_citizen, site_5, upper, done]
  expect: goods == (1 stone, 1 food, 1 wisdom)

- name: a die of another colour has no bonus
  covers: [ORI-059]
  given: |
    bare_table
    give(red, 1)
  run: visit_site
  play: [red_citizen, site_5, {refused: [bonus], pick: upper}]

- name: a Speaker pays like any die, and has no bonus whatever the Advisors
  covers: [ORI-043, ORI-053, ORI-060]
  given: |
    bare_table
    holding(1 wisdom)
    give_speaker(2)
    give_advisors([red, purple, blue, orange, yellow])
    site_5.mothership = 3
  run: visit_site
  play: [speaker_die, site_5, {refused: [bonus], pick: upper}]
  expect: goods == (1 stone, 1 food, 1 wisdom)

- name: a 6 may take the lower action and then the upper, or stop after one
  covers: [ORI-061]
  given: |
    bare_table
    give(blue, 6)
    give(yellow, 6)
  run: "repeat 2 times: visit_site"
  play:
    - blue_citizen
    - site_1
    - lower
    - advance
    - done
    - {offered: [upper, done], pick: upper}
    - yellow_citizen
    - site_1
    - upper
    - {offered: [lower, done], pick: done}
  expect: goods == 6 stone and strength == 1

- name: a 6 may take its bonus before, between or after the two main actions
  covers: [ORI-061, ORI-062]
  given: |
    bare_table
    holding(1 food)
    give(yellow, 6)
  run: visit_site
  play:
    - yellow_citizen
    - site_5
    - {offered: [upper, lower, bonus], pick: upper}
    - {offered: [lower, bonus, done], pick: bonus}
    - food
    - lower
    - 3
  expect: goods == (1 stone, 1 wisdom) and strength == 3

- name: the Gold action gives a basic resource and a Gold
  covers: [ORI-066, ORI-R03]
  given: bare_table
  run: visit_site
  play: [site_4, upper, {refused: [gold], pick: wisdom}]
  expect: goods == (1 wisdom, 1 gold)

- name: the build action constructs one tile
  covers: [ORI-069, ORI-R03]
  given: |
    bare_table
    holding(9 stone)
    sell(spare where it is mint, 1)
  run: visit_site
  play: [site_2, lower, mint, building, "1,0", "yes"]
  expect: goods == (7 stone, 1 gold) and count(city.pieces) == 3

- name: training spends up to 3 Food, each on an unused Strategist or on the army
  covers: [ORI-072, ORI-R18]
  given: |
    bare_table
    holding(5 food)
    give(red, 1)
    give(blue, 1)
    give_used(yellow, 1)
    give_speaker(2)
  run: training_action
  play:
    - {offered: [1, 2, 3], pick: 3}
    - strategist
    - {offered: [red_citizen, blue_citizen], pick: red_citizen}
    - army
    - strategist
    - blue_citizen
  expect: food == 2 and pips(red) == 2 and pips(blue) == 2 and strength == 1

- name: training may raise one Strategist twice, past 6 to an Advisor
  covers: [ORI-045, ORI-072, ORI-R18]
  given: |
    bare_table
    holding(2 food)
    give(red, 5)
  run: training_action
  play: [{offered: [1, 2], pick: 2}, strategist, strategist]
  expect: count(advisors) == 1 and food == 0

- name: a main action that cannot be paid for cannot be chosen
  covers: [ORI-070, ORI-072, ORI-R15]
  given: bare_table
  run: visit_site
  play: [{expect: not possible(training_action), pick: site_3}, {refused: [lower], pick: upper}]
  expect: goods == 3 wisdom

- name: the temple bonus is one step for a Stone, without the card
  covers: [ORI-073]
  given: |
    bare_table
    holding(1 stone)
  run: bonus_action(temple_bonus)
  play: [mountain]
  expect: stone == 0 and steps == [0, 1, 0] and zodiac is empty and not possible(bonus_action(temple_bonus))

- name: the build bonus costs a Food on top of the usual price
  covers: [ORI-074]
  given: |
    bare_table
    holding((3 stone, 3 food, 3 wisdom))
    sell(spare where it is mint, 2)
  run: bonus_action(build_bonus)
  play: [mint, building, "1,0", "yes"]
  expect: goods == (1 stone, 2 food, 2 wisdom, 1 gold)

- name: a Farm built by the bonus still costs its Food
  covers: [ORI-074, ORI-097, ORI-R36]
  given: |
    bare_table
    holding(1 food)
    sell(spare where it is mint, 1)
  run: bonus_action(build_bonus)
  play: [mint, farm, "1,0"]
  expect: food == 0 and count(farms) == 1 and not possible(bonus_action(build_bonus))

- name: the military bonus is an advance or an attack for a Wisdom, never both
  covers: [ORI-075, ORI-R22]
  given: |
    bare_table
    holding(2 wisdom)
    march_to(4)
  run: "repeat 2 times: bonus_action(military_bonus)"
  play: [advance, {expect: "strength == 5 and vp == 0", pick: attack}]
  expect: strength == 5 and vp == 2 and goods == 1 food and not possible(bonus_action(military_bonus))

- name: with no Speaker on offer, the Speaker bonus gives none
  covers: [ORI-076]
  given: |
    bare_table
    move speaker_offer to p2.ready
  run: "if possible: bonus_action(speaker_bonus)"
  expect: count(ready) == 1

- name: a recruit costs its slot's Wisdom and keeps its value, and the offer slides and is refilled in its colour
  covers: [ORI-071, ORI-078, ORI-079, ORI-080, ORI-081]
  given: |
    bare_table
    holding(2 wisdom)
    let oranges = count(supply[orange])
  chance: [1]
  run: visit_site
  play: [site_4, lower, {refused: [yellow_citizen], pick: orange_citizen}]
  expect: |
    wisdom == 0 and pips(orange) == 4 and count(unused_strategists) == 1 and empty_bases == 1
    offer_colours == [red, purple, blue, yellow, orange] and offer_values == [1, 2, 3, 5, 1]
    count(supply[orange]) == oranges - 1
