- name: the stone age picks go in reverse order, the other ideas are discarded, and the first player starts
  covers: [INV-037, INV-038, INV-039, INV-042, INV-043]
  given: |
    known_table
    era = 1
    move bread to map[region_1].card_slot
    move sickle to map[region_2].card_slot
    move loom to map[region_3].card_slot
  play:
    - {asked: p2, offered: [region_1, region_2, region_3], pick: region_1}
    - 0
    - {asked: p1, offered: [region_2, region_3], pick: region_2}
    - 1
    - {asked: p1, refused: [present_space]}
  expect: |
    p2.at_home == [0, 1, 1] and p2.vp == 2 and owned(p2, map[region_1].presenters) == 1
    at_home == [1, 1, 1] and count(academy) == 1 and influence == 2
    card_in(map[region_1]) == bread and card_in(map[region_2]) == sickle and loom in box
    era == 1

- name: a stone age pick places a token for nothing and a citizen, and leaves the hand alone
  covers: [INV-040, INV-041, INV-R09, INV-R10]
  given: |
    known_table
    era = 1
    move bread to map[region_5].card_slot
    move plough to hand
  run: stone_age_pick
  play: [region_5, {offered: [1, 2], pick: 1}]
  expect: |
    first(map[region_5].influence_spaces) == first_token and not first_token.face_down and vp == 0 and influence == 1
    owned(me, map[region_5]) == 1 and count(reserve) == 23 and owned(me, map[region_5].presenters) == 2
    wild_aspirations == 1 and progress_track is empty and count(hand) == 1 and ideas_to_replace == 0

- name: a game is 13 turns each, with the epoch pillar on turns 1, 4, 7, 10 and 13
  covers: [INV-045, INV-046, INV-174, INV-R01, INV-R02]
  play: [{pick_first_until: false}]
  expect: |
    eras_seen == [1, 2, 2, 2, 3, 3, 3, 4, 4, 4, 5, 5, 5] and era == 6
    all(count(turns_seen where it == who) == 13 for who in players)
    epoch_turns_seen == [1, 4, 7, 10, 13]
  over: true

- name: a round follows the turn order
  covers: [INV-043, INV-046]
  players: 3
  start: round
  given: |
    known_table
    turn_order = [p3, p1, p2]
  play: [{pick_last_until: false}]
  expect: turns_seen == [p3, p1, p2]

- name: within an era the round marker only moves on
  covers: [INV-047, INV-048]
  given: |
    known_table
    round_of_era = 2
    draw 1 from reserve to exhausted[economy]
  run: advance_round_marker
  expect: era == 2 and round_of_era == 3 and influence == 1 and worn_out == [1, 0, 0]

- name: the eras are named in order
  covers: [INV-049]
  run: tell "Set up."
  expect: era_names == ["Stone Age", "Neolithic", "Metal Age", "Classical Period / Middle Ages", "Modern Age", "Computer Age"]

- name: leaving era 1 only checks the turn order and adjusts influence
  covers: [INV-044, INV-R05]
  given: |
    known_table
    era = 1
    era_marker = era_3_c
    draw 1 from reserve to exhausted[economy]
    move top(map[region_1].sage_space) to sages
  run: advance_round_marker
  play: [{asked: p1, pick: 2}]
  expect: |
    era == 2 and round_of_era == 1 and turn_order == [p2, p1] and influence == 2
    worn_out == [1, 0, 0] and count(sages) == 1 and writing in eureka_offer and count(eureka_offer) == 3

- name: a new era refreshes Specialists, season pillars and economy tokens
  covers: [INV-048, INV-053, INV-054, INV-055, INV-059]
  given: |
    known_table
    round_of_era = 3
    draw 2 from reserve to exhausted[culture]
    draw 1 from p2.reserve to p2.exhausted[technology]
    move first(pillar_supply where it is season_pillar) to travel_space.pillars
    move epoch_pillar to share_space.pillars
    on_grid(economy, [4])
    top(progress_grid[1, 1]).activated = true
    economy_token = 0
  run: advance_round_marker
  expect: |
    era == 3 and round_of_era == 1
    at_home == [1, 3, 1] and worn_out == [0, 0, 0] and p2.at_home == [1, 1, 2]
    count(pillar_supply) == 2 and travel_space.pillars is empty and epoch_pillar in share_space.pillars
    economy_token == 1 and not top(progress_grid[1, 1]).activated

- name: only the rightmost marker on a turn-order space picks a place, at each era change
  covers: [INV-050, INV-051, INV-R32]
  players: 4
  given: |
    known_table
    p1.era_marker = era_3_c
    p4.era_marker = era_4_a
    p2.era_marker = era_4_b
  run: |
    check_turn_order
    check_turn_order
  play: [{asked: p4, offered: [1, 2, 3, 4], pick: 2}, {asked: p4, expect: "turn_order == [p1, p4, p2, p3]", pick: 1}]
  expect: turn_order == [p4, p1, p2, p3]

- name: influence is adjusted by what is printed beside it
  covers: [INV-052]
  players: 4
  given: |
    known_table
    p1.influence = 0
    p2.influence = 4
    p3.influence = 7
    p4.influence = 10
  run: adjust_influence
  expect: |
    (who.influence for who in players) == [2, 4, 6, 7]

- name: each sage brings a Scholar up to the cap, and goes back to the map
  covers: [INV-056, INV-057, INV-058, INV-X04, INV-R28]
  given: |
    known_table
    round_of_era = 3
    staff(0, 0, 0, 1)
    move top(map[region_1].sage_space) to sages
    move top(map[region_2].sage_space) to sages
    as p2: staff(0, 0, 0, 0)
    move top(map[region_5].sage_space) to p2.sages
  run: advance_round_marker
  expect: |
    count(academy) == 2 and count(reserve) == 27 and count(p2.academy) == 1
    sages is empty and all(count(site.sage_space) == 1 for site in map)

- name: leftover milestones push out the oldest, whose diplomats come home up to the cap
  covers: [INV-060, INV-061, INV-062, INV-063, INV-R30]
  given: |
    known_table
    round_of_era = 3
    staff(0, 0, 0, 0)
    post_diplomat(p1, control_of_fire)
    post_diplomat(p2, language)
    post_diplomat(p1, shelter)
  run: advance_round_marker
  expect: |
    (stone for stone in common_knowledge) == [shelter, clothing, writing, bronze, coinage]
    count(milestone_discard) == 3 and can_access(control_of_fire)
    count(academy) == 1 and count(shelter.diplomats) == 1
    count(p2.academy) == 2 and count(p2.reserve) == 24 and language.diplomats is empty
    (stone.era for stone in eureka_offer) == [4, 4, 4]
    herding in neutral_milestones and the_wheel in neutral_milestones

- name: with 3 players the non-player first swaps its milestone for the rightmost leftover
  covers: [INV-036, INV-R33]
  players: 3
  given: |
    known_table
    round_of_era = 3
    post_diplomat(p1, the_wheel)
  run: advance_round_marker
  expect: |
    (stone for stone in neutral_milestones) == [coinage] and count(the_wheel.diplomats) == 1
    (stone for stone in common_knowledge) == [shelter, clothing, the_wheel, writing, bronze]

- name: the non-player keeps its milestone if the Eureka offer is empty
  covers: [INV-036]
  players: 3
  given: |
    known_table
    round_of_era = 3
    move eureka_offer to milestone_discard
  run: advance_round_marker
  expect: the_wheel in neutral_milestones and bottom(common_knowledge) == control_of_fire

- name: old ideas leave the hands and the offer, and hands are made up in turn order
  covers: [INV-064, INV-065, INV-R06, INV-R07]
  given: |
    known_table
    era = 3
    round_of_era = 3
    turn_order = [p2, p1]
    move [sword, cathedral] to hand
    move market to p2.hand
    lay_idea(sundial, map[region_1], p1)
    move [caravel, banknote, aqueduct, banking, library] to idea_deck
  run: advance_round_marker
  play:
    - {asked: p2, offered: [library, banking, aqueduct, banknote], pick: banking}
    - {asked: p1, offered: [library, aqueduct, banknote, caravel], pick: caravel}
  expect: |
    count(hand) == 2 and cathedral in hand and caravel in hand and (card for card in p2.hand) == [banking]
    (card.era for card in ideas_on_offer) == [4, 4, 4, 4] and all(card.era >= 4 for card in idea_deck)
    sword in box and irrigation in box and card_in(map[region_1]) == sundial
    (stone.era for stone in eureka_offer) == [5, 5, 5]

- name: entering era 6 adjusts influence and asks nothing
  covers: [INV-R04]
  given: |
    known_table
    era = 5
    round_of_era = 3
    influence = 9
    era_marker = era_5_b
    move calculus to hand
  run: advance_round_marker
  expect: era == 6 and influence == 7 and eureka_offer is empty

- name: a sage that is back on the map is nobody's
  covers: [INV-058]
  given: |
    known_table
    move top(map[region_3].sage_space) to sages
  run: release_sages
  expect: count(map[region_3].sage_space) == 1 and top(map[region_3].sage_space).owner is none

- name: an adjustment of 1 influence is made too, up or down
  covers: [INV-052]
  given: |
    known_table
    p1.influence = 2
    p2.influence = 6
  run: adjust_influence
  expect: p1.influence == 3 and p2.influence == 5

- name: only an economy tile that was used gives a token back
  covers: [INV-059]
  given: |
    known_table
    on_grid(economy, [1, 4])
    top(progress_grid[1, 1]).activated = true
    economy_token = 0
  run: refresh_societies
  expect: economy_token == 1

- name: by a param, the first player picks the non-player's new milestone
  covers: [INV-036, INV-R33]
  players: 3
  set: {non_player_tile_is_chosen: true}
  given: |
    known_table
    turn_order = [p2, p3, p1]
  run: clear_eureka_offer
  play: [{asked: p2, offered: [writing, bronze, coinage], pick: writing}]
  expect: (stone for stone in neutral_milestones) == [writing]
