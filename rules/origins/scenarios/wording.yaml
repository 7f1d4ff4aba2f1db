# Two texts are equal if they have the same words and the same values in braces.

- name: a site says whether the worker earns its bonus
  given: |
    bare_table
    give(red, 1)
  run: pass
  expect: bonus_words(top(ready), site_1) == ", with its bonus" and bonus_words(top(ready), site_2) == ""

- name: an advance says what it gains, which on the final space is nothing
  given: |
    bare_table
    march_to(11)
    as p2: march_to(16)
  run: pass
  expect: |
    advance_words(1) == "Advance {1} on the military track"
    advance_words(2) == "Advance {2} on the military track, and gain {1 superiority}"
    advance_words(5) == "Advance {5} on the military track, and gain {2 superiority + 9 vp}"
    p2.advance_words(1) == "Advance {1} on the military track"

- name: an attack says what it gains
  given: |
    bare_table
    march_to(7)
    as p2: march_to(10)
  run: pass
  expect: |
    attack_words == "Attack, for {1 wisdom + 2 vp}"
    p2.attack_words == "Attack, for {4 vp}; you may then buy 1 Gold"

- name: a district says what it would score, and a die what it would activate
  given: |
    bare_table
    show_cards([district_6, district_4])
    give(blue, 1)
    put(spare where it is outpost, city[-2, 0])
    put(spare where it is portal, city[-1, 0])
    put(spare where it is statue, city[-2, 1])
    put_farms([city[-1, 1], city[-2, 2], city[-1, 2], city[0, 2]])
  run: pass
  expect: |
    pattern_words(city[-2, 0]) == "a district card, for up to {9} VP" and pattern_words(city[-1, 0]) == "no district card"
    activation_words(city[-2, 0], top(ready)) == "activating the {[city[-2, 1].top]}"
    activation_words(city[-1, 1], top(ready)) == "activating nothing"

- name: a tile to construct says if it was set aside
  given: |
    bare_table
    sell(spare where it is mint, 1)
    move first(spare where it is mint) to set_aside
  run: pass
  expect: tile_words(market[1].top) == "{market[1].top}" and tile_words(top(set_aside)) == "{top(set_aside)} (set aside)"
