- name: the rulebook's final scoring comes to ninety-eight
  covers: [HEL-X21, HEL-150, HEL-151, HEL-153, HEL-154]
  given: |
    lay([board[1, 0], board[2, 0], board[0, 1], board[0, 3]])
    lay_bonus(bonus_offer where it is bonus_free_cell, board[3, 0])
    lay_bonus(bonus_offer where it is bonus_temple, board[0, 2])
    put_temples([board[0, 1], board[0, 3]])
    move [observatory, solarium, sun_church, town_council, citadel, palace] to city
    give_active(princess)
    gain 2 blue on board[1, 0].top
    sun_range = 8
    mana = 2
    vp = 47
  run: end game
  expect: |
    score.corners == 8 and score.bonus_tokens == 5 + 8 and score.buildings == 12
    score.characters == 16 and score.mana == 2 and score.bag == 47
  scores: [98, 1]
  winners: [p1]

- name: each of the five corners scores four
  covers: [HEL-149]
  given: |
    lay([board[3, -3], board[3, 0], board[0, 3], board[-3, 3], board[-3, 0]])
    lay([board[0, -3], board[2, 1]])
  run: end game
  expect: score.corners == 5 * 4 and count(board where it.corner) == 5

# Bonus tokens

- name: a Free Cell token counts the sun's cell among five free neighbours
  covers: [HEL-144, HEL-X22, HEL-R29]
  given: lay_bonus(bonus_offer where it is bonus_free_cell, board[1, 0])
  run: end game
  expect: score.bonus_tokens == 5

- name: a Free Cell token counts rim cells and sealed holes
  covers: [HEL-144, HEL-R29]
  given: |
    put_sun(board[0, 1])
    lay([board[0, -1], board[1, -2], board[1, 0], board[2, 0], board[3, -1], board[2, -2]])
    lay_bonus(bonus_offer where it is bonus_free_cell, board[3, -2])
  run: end game
  # 3,-3, the rim cells 4,-3 and 4,-2, and the hole 2,-1.
  expect: score.bonus_tokens == 4

- name: a Created Land token scores two for itself and for each of four neighbours
  covers: [HEL-143, HEL-145, HEL-X23]
  given: |
    lay_bonus(bonus_offer where it is bonus_created_land, board[1, 0])
    lay_bonus(bonus_offer where it is bonus_temple, board[2, 0])
    lay([board[0, 1], board[1, 1], board[-1, 0]])
  run: end game
  expect: score.bonus_tokens == 10

- name: a Resource token scores two for each of six resources on it and beside it
  covers: [HEL-143, HEL-146, HEL-X24]
  given: |
    holding((2 brown, 1 grey, 2 green, 2 black))
    lay_bonus(bonus_offer where it is bonus_resource, board[1, 1])
    gain 2 blue on board[1, 1].top
    lay([board[2, 0]])
    gain 1 blue on board[2, 0].top
  run: end game
  # The brown and the black are out of reach.
  expect: score.bonus_tokens == 12

- name: a Temple token scores four for each of three temples on it and beside it
  covers: [HEL-143, HEL-147, HEL-X25]
  given: |
    lay_bonus(bonus_offer where it is bonus_temple, board[1, 0])
    lay([board[0, 1], board[2, 0], board[-1, 0]])
    put_temples([board[1, 0], centre, board[0, 1], board[-1, 0]])
  run: end game
  expect: score.bonus_tokens == 12

# Characters

- name: the Architect scores three for each temple and building
  covers: [HEL-135]
  given: |
    give_active(architect)
    lay([board[1, 0], board[0, 1]])
    put_temples([centre, board[1, 0]])
    move [solarium, citadel, sanctuary] to city
  run: end game
  expect: score.characters == 5 * 3

- name: the Inventor scores five for each of the player's own bonus tokens
  covers: [HEL-136]
  given: |
    give_active(inventor)
    lay_bonus(bonus_offer where it is bonus_temple, board[1, 0])
    lay_bonus(bonus_offer where it is bonus_temple, board[0, 1])
    lay_bonus(bonus_offer where it is bonus_resource, p2.board[0, 1])
  run: end game
  expect: score.characters == 2 * 5

- name: the Priestess scores twelve, and inactive characters nothing
  covers: [HEL-107, HEL-137, HEL-152]
  given: |
    give_active(priestess)
    for who in [explorer, prophetess, princess, treasurer]: give_inactive(who)
    lay([board[1, 0], board[2, 0], board[3, 0]])
  run: end game
  expect: score.characters == 12 and score == 12 + 4 + 1

- name: the Explorer makes his owner's corners worth eight instead of four
  covers: [HEL-138]
  given: |
    give_active(explorer)
    lay([board[1, 0], board[2, 0], board[3, 0], board[0, 1], board[0, 2], board[0, 3]])
    as p2: lay([board[1, 0], board[2, 0], board[3, 0]])
  run: end game
  # Each also has 1 mana.
  scores: [17, 5]

- name: the Prophetess scores two for each land and bonus token
  covers: [HEL-139]
  given: |
    give_active(prophetess)
    lay([board[1, 0], board[0, 1]])
    lay_bonus(bonus_offer where it is bonus_temple, board[-1, 0])
  run: end game
  expect: score.characters == 4 * 2

- name: the Cartographer scores three for each land colour, and a bonus token is none
  covers: [HEL-140]
  given: |
    give_active(cartographer)
    lay_land(brown, board[1, 0])
    lay_land(blue, board[0, 1])
    lay_bonus(bonus_offer where it is bonus_temple, board[-1, 0])
  run: end game
  expect: score.characters == 2 * 3

- name: the Princess scores twice the sun range
  covers: [HEL-141]
  given: |
    give_active(princess)
    sun_range = 5
  run: end game
  expect: score.characters == 10

- name: with the Power Plant the Princess counts eight, and later range gains add nothing
  covers: [HEL-R24, HEL-R25]
  given: |
    give_active(princess)
    holding((1 blue, 1 black))
  run: |
    build
    build
  play:
    - building
    - power_plant
    - {expect: score.characters == 2 * 8, pick: building}
    - observatory
  expect: score.characters == 2 * 8

- name: what the Princess counts for an unlimited range is a param, apart from the length of the track
  covers: [HEL-R25]
  set: {unlimited_range_counts: 11}
  given: |
    give_active(princess)
    holding(1 blue)
  run: build
  play: [building, power_plant]
  expect: score.characters == 2 * 11 and sun_range == 14

- name: the Free Cell token counts rim cells
  covers: [HEL-R29]
  given: lay_bonus(bonus_offer where it is bonus_free_cell, board[3, 0])
  expect: score.bonus_tokens == 6

- name: by the other reading, the Free Cell token counts only inner cells
  covers: [HEL-R29]
  set: {rim_is_free: false}
  given: lay_bonus(bonus_offer where it is bonus_free_cell, board[3, -1])
  # Of its six neighbours, 4,-2 and 4,-1 are on the rim.
  expect: score.bonus_tokens == 4

- name: the Treasurer makes mana worth three instead of one, and resources two
  covers: [HEL-142, HEL-153, HEL-154, HEL-R31]
  given: |
    give_active(treasurer)
    holding((2 brown, 1 blue))
    mana = 4
    p2.mana = 4
  run: end game
  # 4 * 3 + 3 * 2 against 4.
  scores: [18, 4]

- name: the same resources count for two Resource tokens and the Treasurer, and still break the tie
  covers: [HEL-R31]
  given: |
    give_active(treasurer)
    centre.top.brown = 2
    lay_bonus(bonus_offer where it is bonus_resource, board[1, 0])
    lay_bonus(bonus_offer where it is bonus_resource, board[0, 1])
    p2.vp = 14
  run: end game
  # 4 + 4 for the tokens, 4 for the resources and 3 for the mana.
  scores: [15, 15]
  winners: [p1]

# The winner

- name: final points are added to the bag, and the highest total wins
  covers: [HEL-155]
  given: |
    p1.vp = 10
    p1.centre.top.brown = 2
    p2.vp = 8
    as p2: move observatory to city
  run: end game
  scores: [11, 12]
  winners: [p2]

- name: a tie goes to the most resources, and mana is not one
  covers: [HEL-156, HEL-R31]
  given: |
    p1.mana = 5
    p2.vp = 4
    p2.centre.top.brown = 2
  run: end game
  scores: [5, 5]
  winners: [p2]

- name: players tied on resources too share the win
  covers: [HEL-157]
  players: 3
  given: |
    p1.mana = 5
    p2.vp = 4
  run: end game
  scores: [5, 5, 1]
  winners: [p1, p2]

- name: by a param, mana counts as a resource in a tie
  covers: [HEL-R31]
  set: {mana_breaks_ties: true}
  given: |
    p1.mana = 5
    p2.vp = 4
    p2.centre.top.brown = 2
  run: end game
  # 1 brown and 5 mana against 2 brown and 1 mana.
  scores: [5, 5]
  winners: [p1]
