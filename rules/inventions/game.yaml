format: 2
game:
  id: inventions
  title: "Inventions: Evolution of Ideas"
  players: 2..4
  summary: Present, invent and share ideas through six eras, with actions that chain into other actions.
  credits: Vital Lacerda; published by Eagle-Gryphon Games. This pack is unofficial.

enums:
  discipline: [economy, culture, technology]

resources:
  vp: {label: VP}
  influence: {start: 1, min: 0, max: 10}

state:
  turn_order: {type: list of player, start: []}

kinds:
  benefit_source: {fields: {benefit: effect}}

values:
  seats: {help: Everyone who has a colour., is: players}

phases:
  game: {steps: [stone_age, eras]}

invariants:
  influence_is_on_its_track: influence in 0..10
  no_citizen_is_lost: |
    count(reserve + available + flatten(exhausted) + citizens_abroad) == citizens_per_player
  the_academy_has_a_cap: private_milestone is empty or academy is empty or academy_room >= 0
  one_pillar_in_a_forum: count(distinct(my_forums)) == count(my_forums)
  chain_tokens_are_three_at_most: chain_token in 0..3
  no_economy_token_is_lost: |
    economy_token + count(progress_grid.pieces where it is economy_tile and it.activated)
    + sum(space.bonus.economy_token or 0 for space in progress_grid where space is empty) == 3
  no_sage_is_lost: count(every(sage) where it not in box) == count(map)
  one_influence_token_in_a_region: all(count(mine(region.influence_spaces)) <= 1 for region in map)
  diplomats_fit: |
    all(count(tile.diplomats) <= tile.spaces and count(mine(tile.diplomats)) <= 1 for tile in every(milestone))
  common_knowledge_is_full: |
    not during(eras) or count(common_knowledge) == count(every(milestone) where it.era == 1)
  no_progress_tile_twice: |
    all(count(my_progress where it.number == tile.number and it.discipline == tile.discipline) == 1 for tile in my_progress)
  no_wealth_letter_twice: count(distinct(tile.letter for tile in my_wealth)) == count(my_wealth)
  an_invention_has_an_inventor: all(region.inventors is not empty for region in map where has_invention(region))
