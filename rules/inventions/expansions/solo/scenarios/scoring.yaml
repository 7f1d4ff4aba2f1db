- name: on easy, an invention is worth 2 VP, a progress tile 2 and a wealth tile 3
  covers: [INV-285, INV-286]
  players: 1
  set: {difficulty: easy}
  given: |
    solo_table
    bot_hoard
  run: solo_scoring
  expect: hephaestus.vp == 10 + 3 * 2 + 2 * 2 + 3

- name: on normal, an invention is worth 3 VP, a progress tile 3 and a wealth tile 4
  covers: [INV-285, INV-287, INV-R41]
  players: 1
  set: {difficulty: normal, mode: distinctions}
  given: |
    solo_table
    bot_hoard
  run: solo_scoring
  expect: hephaestus.vp == 10 + 3 * 3 + 2 * 3 + 4

- name: on hard, an invention is worth 4 VP, a progress tile 4 and a wealth tile 5
  covers: [INV-285, INV-288]
  players: 1
  set: {difficulty: hard}
  given: |
    solo_table
    bot_hoard
  run: solo_scoring
  expect: hephaestus.vp == 10 + 3 * 4 + 2 * 4 + 5

- name: one point more than Hephaestus wins, counting the final bonuses
  covers: [INV-289, INV-290]
  players: 1
  given: |
    solo_table
    blank_record
    vp = 10
    influence = 5
    move teacher to private_goals
    hephaestus.vp = 18
  run: |
    solo_scoring
    end game
  scores: [19]
  winners: [p1]

- name: a tie with Hephaestus is a loss
  covers: [INV-290]
  players: 1
  given: |
    solo_table
    blank_record
    vp = 10
    hephaestus.vp = 10
  run: |
    solo_scoring
    end game
  winners: []

- name: 8 distinction points win, even behind Hephaestus
  covers: [INV-291, INV-R50]
  players: 1
  set: {difficulty: normal, mode: distinctions}
  given: |
    solo_table
    blank_record
    ten_inventions
    cultured_grid
    influence = 8
    move reserve to map[region_7]
    bread.invented = true
    hephaestus.vp = 50
  run: |
    solo_scoring
    end game
  expect: distinction_points == 8
  winners: [p1]

- name: 7 distinction points lose, even far ahead
  covers: [INV-291]
  players: 1
  set: {difficulty: normal, mode: distinctions}
  given: |
    solo_table
    blank_record
    ten_inventions
    vp = 50
  run: |
    solo_scoring
    end game
  expect: distinction_points == 7
  winners: []

- name: a tie earns no distinction, and no rank
  covers: [INV-292, INV-293, INV-300, INV-R50]
  players: 1
  given: |
    solo_table
    blank_record
  run: solo_scoring
  expect: distinction_points == 0 and solo_rank is none

- name: a lead of 19 with a bot's invention unshared is worth 2
  covers: [INV-292, INV-293, INV-294, INV-304, INV-R51]
  players: 1
  given: |
    solo_table
    blank_record
    vp = 19
    lay_invention(sickle, map[region_2], chronos, p1)
  run: solo_scoring
  expect: distinctions_earned == [ahead] and distinction_points == 2 and solo_rank == neanderthal

- name: a lead of 1 with only a bot's idea left is worth 3
  covers: [INV-293, INV-305, INV-R51]
  players: 1
  given: |
    solo_table
    blank_record
    vp = 1
    lay_idea(sickle, map[region_2], hephaestus)
    lay_invention(loom, map[region_3], p1, chronos)
  run: solo_scoring
  expect: distinction_points == 3 and solo_rank == medieval

- name: a lead of 20 is worth 2 more
  covers: [INV-294, INV-305]
  players: 1
  given: |
    solo_table
    blank_record
    vp = 20
  run: solo_scoring
  expect: distinction_points == 5 and solo_rank == medieval

- name: one short of each count earns nothing
  covers: [INV-295, INV-296, INV-297, INV-298, INV-303]
  players: 1
  given: |
    solo_table
    blank_record
    own_inventions(first(every(idea) where it.era == 1, 7) + [calculus, cinema])
    on_grid(culture, 1..6)
    on_grid(economy, [7])
    for site in first(map, 4): move top(site.wealth_pile) to first(progress_grid where it is empty)
    move top(map[region_5].wealth_pile) to progress_track
    influence = 7
    hephaestus.vp = 99
  run: solo_scoring
  expect: distinction_points == 0

- name: a free region, a citizen in reserve and a free space each spoil a distinction
  covers: [INV-299, INV-301, INV-302]
  players: 1
  given: |
    solo_table
    blank_record
    on_grid(culture, 1..6)
    on_grid(economy, 1..5)
    for n in 2..6: lay_idea(top(idea_deck), map.cells[n], chronos)
    populate(p1, map[region_7], 22)
  run: solo_scoring
  expect: distinction_points == 0 and count(reserve) == 1

- name: ten inventions are worth 2, and two of era 5 are worth 1
  covers: [INV-295, INV-296]
  players: 1
  given: |
    solo_table
    blank_record
    own_inventions((every(idea) where it.era == 1) + [calculus, railway])
  run: solo_scoring
  expect: distinctions_earned == [prolific, modern] and distinction_points == 3

- name: six wealth tiles and seven of a type are worth 1 each, built or not
  covers: [INV-297, INV-298, INV-R51]
  players: 1
  given: |
    solo_table
    blank_record
    hephaestus.vp = 99
    on_grid(culture, 1..6)
    on_track(culture, [7])
    for site in first(map, 3): move top(site.wealth_pile) to progress_track
    for site in last(map, 3): move top(site.wealth_pile) to first(progress_grid where it is empty)
  run: solo_scoring
  expect: distinctions_earned == [wealthy, specialised] and distinction_points == 2

- name: seven cards in the regions are worth 1, and so is having none of mine uninvented
  covers: [INV-299, INV-300, INV-304, INV-R51]
  players: 1
  given: |
    solo_table
    blank_record
    bread.invented = true
    for n in 2..7: lay_idea(top(idea_deck), map.cells[n], chronos)
  run: solo_scoring
  expect: distinctions_earned == [full_world, all_invented] and distinction_points == 2 and solo_rank == neanderthal

- name: an empty reserve is worth 1
  covers: [INV-301, INV-304]
  players: 1
  given: |
    solo_table
    blank_record
    move reserve to map[region_7]
  run: solo_scoring
  expect: distinctions_earned == [full_employment] and distinction_points == 1 and solo_rank == neanderthal

- name: a full grid is worth 2, and 8 influence 1
  covers: [INV-302, INV-303]
  players: 1
  given: |
    solo_table
    blank_record
    hephaestus.vp = 99
    influence = 8
    on_grid(culture, 1..6)
    on_grid(economy, 1..6)
  run: solo_scoring
  expect: distinctions_earned == [full_grid, influential] and distinction_points == 3

- name: the higher ranks begin at 6, 9, 12 and 15 points
  covers: [INV-306, INV-307, INV-308, INV-309]
  players: 1
  given: |
    solo_table
    blank_record
    let ranks = [solo_rank]
  run: |
    vp = 50
    influence = 8
    ranks = ranks + [solo_rank]
    ten_inventions
    ranks = ranks + [solo_rank]
    move reserve to map[region_7]
    ranks = ranks + [solo_rank]
    on_grid(culture, 1..6)
    for site in first(map, 5): move top(site.wealth_pile) to first(progress_grid where it is empty)
    on_grid(economy, [1])
    ranks = ranks + [solo_rank]
    on_track(culture, [7])
    ranks = ranks + [solo_rank]
    move top(map[region_6].wealth_pile) to progress_track
    own_inventions([calculus, railway])
    ranks = ranks + [solo_rank]
    bread.invented = true
    ranks = ranks + [solo_rank]
    for n in 2..7: lay_idea(bottom(idea_deck), map.cells[n], chronos)
    ranks = ranks + [solo_rank]
  expect: |
    ranks == [none, technologically_advanced, technologically_advanced, artificial_intelligence, artificial_intelligence,
      genius, genius, extraterrestrial, extraterrestrial]
    distinction_points == 16

- name: with the param off, 8 points from 6 distinctions do not win
  covers: [INV-R50]
  players: 1
  set: {mode: distinctions, distinctions_count_by_points: false}
  given: |
    solo_table
    blank_record
    ten_inventions
    cultured_grid
    influence = 8
    move reserve to map[region_7]
    bread.invented = true
    hephaestus.vp = 50
  run: solo_scoring
  expect: distinction_points == 8 and distinction_total == 6 and not has_won

- name: with the param off, a tile on the track earns no distinction
  covers: [INV-R51]
  players: 1
  set: {unbuilt_tiles_earn_distinctions: false}
  given: |
    solo_table
    blank_record
    hephaestus.vp = 99
    on_grid(culture, 1..6)
    on_track(culture, [7])
    for site in first(map, 5): move top(site.wealth_pile) to first(progress_grid where it is empty)
    move top(map[region_6].wealth_pile) to progress_track
  run: |
    let unbuilt = distinctions_earned
    move top(progress_track) to first(progress_grid where it is empty)
  expect: unbuilt is empty and distinctions_earned == [wealthy, full_grid]
