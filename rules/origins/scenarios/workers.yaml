- name: a Strategist keeps its base while it is on a site, so no Citizen can take it
  covers: [ORI-039, ORI-040, ORI-041]
  given: |
    bare_table
    give(red, 2)
    give(blue, 2)
  run: visit_site
  play: [blue_citizen, site_4, {refused: [lower], pick: upper}, stone]
  expect: count(strategists) == 2 and count(unused_strategists) == 1 and empty_bases == 0

- name: a Speaker takes no base, and can be sent only once
  covers: [ORI-042, ORI-043, ORI-076, ORI-R12]
  given: |
    bare_table
    give(red, 2)
    give(blue, 2)
    top(speaker_offer).value = 5
  run: |
    bonus_action(speaker_bonus)
    visit_site
    visit_site
  play:
    - "speaker_die@speaker_offer(value=5)"
    - {expect: "count(strategists) == 2 and count(speaker_offer) == 1", pick: speaker_die}
    - site_1
    - upper
    - {offered: [red_citizen, blue_citizen, archon], expect: "top(visiting).value == 5"}

- name: a player may hold several Speakers, and still has both bases empty
  covers: [ORI-043, ORI-R12]
  given: bare_table
  run: "repeat 2 times: bonus_action(speaker_bonus)"
  expect: count(ready where it is speaker) == 2 and empty_bases == 2

- name: raising a 5 makes a 6, and raising a 6 makes the first Advisor
  covers: [ORI-039, ORI-045, ORI-153, ORI-154, ORI-R21]
  given: |
    bare_table
    give(red, 5)
    give(blue, 6)
  run: "for one in my_dice: raise(one)"
  expect: |
    pips(red) == 6 and count(strategists) == 1 and empty_bases == 1
    count(advisors) == 1 and first(advisors) is blue_citizen and vp == 0

- name: an Advisor of a new colour takes the next space, and a repeated colour scores the last space instead
  covers: [ORI-154, ORI-155, ORI-X17, ORI-R19]
  given: |
    bare_table
    give(red, 6)
    give(blue, 6)
    give(red, 6)
    let reds = count(supply[red])
  run: "for n in 1..3: raise(first(my_dice where it.colour == [red, blue, red][n]))"
  expect: |
    (one.colour for one in advisors) == [red, blue]
    vp == 3 and count(supply[red]) == reds + 1 and empty_bases == 3

- name: a base freed by an Advisor takes a new Citizen for nothing
  covers: [ORI-147, ORI-153]
  given: |
    bare_table
    give(yellow, 1)
    give(blue, 6)
  run: |
    raise(top(ready))
    recruit
  play: [red_citizen]
  expect: pips(red) == 1 and bases == 2 and empty_bases == 0

- name: the Archon has the colours of its Advisors
  covers: [ORI-156, ORI-X18]
  given: |
    bare_table
    holding((1 stone, 1 food))
    give_advisors([purple, orange, blue])
    sell(spare where it is mint, 1)
  run: |
    repeat 3 times:
      visit_site
      move archon to ready
  play: [site_2, bonus, farm, "1,0", upper, site_3, bonus, sea, upper, site_4, upper, food, bonus]
  expect: count(farms) == 1 and steps == [0, 0, 1] and count(ready where it is speaker) == 1

- name: the Archon lacks the colours of Strategists, and of other players' Advisors
  covers: [ORI-156]
  given: |
    bare_table
    give_advisors([purple, orange, blue])
    give(yellow, 3)
    as p2: give_advisors([yellow])
  run: visit_site
  play: [archon, site_5, {refused: [bonus], pick: upper}]
  expect: goods == (1 stone, 1 food, 1 wisdom)

- name: a colour that the Archon gains during its visit comes too late for the bonus
  covers: [ORI-R15]
  given: |
    bare_table
    holding(1 food)
    give(yellow, 6)
  run: visit_site
  play: [archon, site_5, lower, strategist]
  expect: count(advisors) == 1 and goods is empty

- name: one empty base is enough to take a Citizen, and without one there is no taking
  covers: [ORI-041, ORI-207]
  given: |
    bare_table
    give(red, 1)
    let with_one = possible(recruit) and possible(recruit_for_free)
    give(red, 1)
  run: tell "Both bases are taken."
  expect: with_one and not possible(recruit) and not possible(recruit_for_free)

- name: passing brings back the Archon and the Strategists, but leaves a Speaker on its site
  covers: [ORI-150, ORI-R11]
  given: |
    bare_table
    give_used(red, 1)
    give_speaker(3)
    move (ready where it is not citizen) to visiting
  run: pass_turn
  expect: count(ready) == 2 and count(visiting) == 1 and top(visiting) is speaker

- name: in an offer that has run short, the new die follows the others
  covers: [ORI-080, ORI-081, ORI-R58]
  given: |
    bare_table
    put_back(top(citizen_offer[5]))
  run: recruit
  play: [red_citizen]
  expect: top(citizen_offer[4]).colour is red and citizen_offer[5] is empty
