- name: all Speakers return to the offer, and only those that acted gain 1
  covers: [ORI-157, ORI-158, ORI-R11]
  players: 3
  given: |
    bare_table
    give_speaker(4)
    move top(ready) to visiting
    as p2: give_speaker(2)
  start: end_of_round
  expect: ranked((one.value for one in speaker_offer), it) == [5, 3, 2]

- name: a Speaker that acted as a 5 is rerolled, and an unused 5 is not
  covers: [ORI-046, ORI-158]
  given: |
    bare_table
    give_speaker(5)
    move top(ready) to visiting
    give_speaker(5)
  chance: [2]
  start: end_of_round
  expect: ranked((one.value for one in speaker_offer), it) == [5, 2]

- name: the Bastion goes to the furthest marker, judged before the markers fall back
  covers: [ORI-160, ORI-162]
  given: |
    bare_table
    march_to(4)
    as p2: march_to(6)
  start: end_of_round
  expect: first_player == p2 and army_stack(4) == [p2, p1]

- name: the lowest of the leading stack takes the Bastion, and the rearmost marker falls back first
  covers: [ORI-159, ORI-160, ORI-161, ORI-162, ORI-X19]
  players: 4
  given: |
    bare_table
    march_to(4)
    as p2: march_to(8)
    as p4: march_to(9)
    as p3: march_to(9)
  start: end_of_round
  expect: |
    first_player == p4
    army_stack(4) == [p1] and army_stack(7) == [p4, p3, p2]
    all(player.superiority == 0 for player in players)

- name: a marker that has crossed no divider stays where it is
  covers: [ORI-R23]
  given: |
    bare_table
    march_to(3)
  start: end_of_round
  expect: strength == 3 and p2.strength == 0

- name: each zodiac card goes to the highest marker, and by a param stays if nobody has climbed
  covers: [ORI-163, ORI-R27]
  set: {start_space_wins_card: false}
  given: |
    bare_table
    deal([leo, aries, gemini])
    stand_on(forest, 2)
    hold(leo)
    stand_on(sea, 1)
    as p2: stand_on(forest, 3)
  start: end_of_round
  expect: p2.cards_held == [leo] and p1.cards_held == [gemini] and aries in temple_cards

- name: on a tie the card goes to the marker underneath, which came first
  covers: [ORI-164, ORI-X20, ORI-R26]
  given: |
    bare_table
    deal([leo, aquarius, gemini])
    as p2: climb(mountain, 3)
    climb(mountain, 3)
  start: end_of_round
  expect: p2.cards_held == [aquarius]

- name: the next round starts with the new holder of the Bastion, and goes clockwise whatever the track says
  covers: [ORI-047, ORI-166, ORI-R09]
  players: 3
  given: |
    bare_table
    as p3: march_to(2)
    as p2: march_to(1)
  play: [pass_turn, pass_turn, pass_turn, pass_turn, pass_turn]
  over: false
  expect: round == 2 and seats_in_order == [1, 2, 3, 3, 1, 2]

- name: a Speaker that is back in the offer is nobody's
  covers: [ORI-042, ORI-157]
  given: |
    bare_table
    give_speaker(3)
  start: end_of_round
  expect: count(speaker_offer) == 2 and all(one.owner is none for one in speaker_offer)

- name: markers that are all on a temple's start are tied, so the lowest takes its card
  covers: [ORI-163, ORI-164, ORI-R27]
  given: |
    bare_table
    deal([leo, aries, gemini])
    as p2: stand_on(forest, 1)
    stand_on(sea, 0)
  start: end_of_round
  expect: p1.cards_held == [aries] and p2.cards_held == [leo, gemini]

- name: a marker on the final space stays there, also on a track with no divider just before it
  covers: [ORI-108]
  set: {boards.military.cells.16.dividers: 4}
  given: |
    bare_table
    march_to(16)
  start: end_of_round
  expect: strength == 16
