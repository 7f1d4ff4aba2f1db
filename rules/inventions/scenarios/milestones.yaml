- name: Eureka needs an offer later than my milestone
  covers: [INV-157]
  given: |
    known_table
    jump_to(writing)
  run: tell "The offer is of my own era."
  expect: not possible(eureka)

- name: Eureka takes any milestone and a free era space, whose benefit is the only one
  covers: [INV-X03, INV-163, INV-164, INV-165, INV-166]
  given: |
    known_table
    p2.era_marker = era_3_a
    turn_order = [p2, p1]
  run: |
    eureka
    as p2: eureka
  play:
    - {offered: [writing, bronze, coinage], pick: bronze}
    - {offered: [era_3_b, era_3_c], pick: era_3_b}
    - writing
    - era_3_c
  expect: |
    top(private_milestone) == bronze and owned(me, bronze.diplomats) == 1 and count(reserve) == 23
    at_home == [1, 1, 1] and influence == 2 and era_marker == era_3_b and count(eureka_offer) == 1
    turn_order == [p2, p1] and p2.era_marker == era_3_c

- name: my old milestone slots in by letter, and the discarded one's diplomats meet my new cap
  covers: [INV-158, INV-159, INV-160, INV-161]
  given: |
    known_table
    move clothing to milestone_discard
    move coinage to common_knowledge
    post_diplomat(p1, control_of_fire)
    post_diplomat(p2, control_of_fire)
    post_diplomat(p2, agriculture)
  run: eureka
  play: [writing, era_3_c]
  expect: |
    (stone for stone in common_knowledge) == [stone_tools, language, shelter, agriculture, coinage]
    control_of_fire in milestone_discard and count(agriculture.diplomats) == 2
    count(academy) == 3 and count(p2.academy) == 2 and count(p2.reserve) == 23

- name: a milestone older than all common knowledge goes straight to the discard
  covers: [INV-162, INV-R29, INV-R06]
  given: |
    known_table
    move common_knowledge to milestone_discard
    move [writing, bronze, coinage, geometry, paper] to common_knowledge
    move optics to eureka_offer
  run: eureka
  play: [optics, era_5_a]
  expect: |
    agriculture in milestone_discard and agriculture.diplomats is empty and count(academy) == 3 and vp == 4
    (stone for stone in common_knowledge) == [writing, bronze, coinage, geometry, paper]

- name: a diplomat goes where there is room and none of mine, for the benefit
  covers: [INV-167, INV-168, INV-170, INV-R30]
  given: |
    known_table
    post_diplomat(p2, shelter)
    post_diplomat(p2, shelter)
    move language to milestone_discard
    staff(1, 0, 0, 1)
  run: send_diplomat
  play:
    - {offered: [control_of_fire, stone_tools, clothing, pottery, herding, the_wheel], pick: pottery}
    - {offered: [academy, "homes[economy]"], pick: "homes[economy]"}
  expect: owned(me, pottery.diplomats) == 1 and at_home == [0, 2, 0] and count(academy) == 1

- name: a more advanced owner gains influence from my diplomat's coming, but not from its going
  covers: [INV-169, INV-R31]
  players: 3
  given: |
    known_table
    as p2: jump_to(bronze)
  run: |
    send_diplomat
    send_diplomat
    call_diplomat
  play: [bronze, academy, herding, academy, bronze]
  expect: p2.influence == 2 and p3.influence == 1

- name: a diplomat comes back as a Scholar with the benefit, even from my own milestone
  covers: [INV-171, INV-173, INV-R31]
  given: |
    known_table
    staff(0, 0, 0, 1)
    post_diplomat(p1, clothing)
    post_diplomat(p2, shelter)
  run: call_diplomat
  play: [{offered: [agriculture, clothing], pick: agriculture}]
  expect: count(academy) == 2 and at_home == [2, 0, 0] and agriculture.diplomats is empty and can_access(agriculture)

- name: a diplomat called to a full academy goes to the reserve
  covers: [INV-172, INV-160, INV-X04]
  given: |
    known_table
    post_diplomat(p1, clothing)
  run: call_diplomat
  play: [clothing]
  expect: count(academy) == 2 and count(reserve) == 24 and vp == 2

- name: technology tiles chain a diplomat after Eureka, and an innovation after calling one
  covers: [INV-081, INV-R23]
  given: |
    known_table
    on_grid(technology, [5, 7])
    chain_token = 2
    lay_invention(bread, map[region_1], p2, p2)
  run: |
    eureka
    call_diplomat
  play: [writing, era_3_c, "yes", clothing, academy, clothing, "yes", region_1, 0]
  expect: vp == 4 and chain_token == 0 and owned(me, map[region_1].innovators) == 1

- name: an era's milestones are revealed in a random order
  covers: [INV-013, INV-063]
  given: let leftmost = [bottom(eureka_offer)]
  run: |
    repeat 20 times:
      move eureka_offer to milestone_piles
      reveal_milestones(3)
      leftmost += [bottom(eureka_offer)]
  expect: count(distinct(leftmost)) == 3

- name: my old milestone is nobody's in common knowledge, so a diplomat there earns me nothing
  covers: [INV-159, INV-169]
  given: |
    known_table
    jump_to(writing)
    move geometry to eureka_offer
  run: |
    eureka
    as p2: send_diplomat
  play: [geometry, era_4_a, writing, academy]
  expect: writing.owner is none and influence == 1

- name: a milestone that goes straight to the discard is nobody's
  covers: [INV-162, INV-R29]
  given: |
    known_table
    move common_knowledge to milestone_discard
    move [writing, bronze, coinage, geometry, paper] to common_knowledge
    move optics to eureka_offer
  run: eureka
  play: [optics, era_5_a]
  expect: agriculture in milestone_discard and agriculture.owner is none

- name: an owner of my own era gains nothing from my diplomat
  covers: [INV-169, INV-R31]
  given: known_table
  run: send_diplomat
  play: [pottery, academy]
  expect: p2.influence == 1

- name: a milestone of the same letter as the bottom one enters common knowledge, and pushes that one out
  covers: [INV-158, INV-159, INV-162]
  given: |
    known_table
    move common_knowledge to milestone_discard
    move [herding, the_wheel, writing, bronze, geometry] to common_knowledge
  run: eureka
  play: [coinage, era_3_c]
  expect: (stone for stone in common_knowledge) == [the_wheel, agriculture, writing, bronze, geometry]

- name: a non-player's milestone of this era is closed without a diplomat
  covers: [INV-R33]
  run: known_table
  expect: not can_access(the_wheel)

- name: with the param on, a non-player's milestone is open to all, and an opponent's still is not
  covers: [INV-R33]
  set: {neutral_milestones_are_open: true}
  run: known_table
  expect: can_access(the_wheel) and not can_access(pottery)
