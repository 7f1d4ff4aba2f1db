- name: every marker is on its starting space
  covers: [INV-001, INV-002, INV-004, INV-005, INV-006]
  players: 4
  run: tell "Set up."
  expect: |
    all(who.vp == 0 and who.influence == 1 and who.era_marker.era == 2 for who in players)
    count(distinct(who.era_marker for who in players)) == 4
    count(distinct(turn_order)) == 4
    era == 1 and round_of_era == 1

- name: any player may be drawn to go first
  covers: [INV-003]
  players: 4
  set: {first_seat: 0}
  given: let starters = [first(turn_order)]
  run: |
    repeat 60 times:
      turn_order = []
      draw_turn_order
      starters = starters + [first(turn_order)]
  expect: count(distinct(starters)) == 4 and count(distinct(turn_order)) == 4

- name: each of the 7 regions has a sage, a knowledge tile on its action side and a specialist tile
  covers: [INV-007, INV-008, INV-009, INV-014]
  run: tell "Set up."
  expect: |
    (site.number for site in map) == 1..7
    all(count(site.sage_space) == 1 and count(site.specialist_slot) == 1 for site in map)
    all(count(site.knowledge) == 1 and not top(site.knowledge).shows_vp for site in map)

- name: the milestones are laid out by letter
  covers: [INV-010, INV-011, INV-012, INV-013, INV-R34]
  run: tell "Set up."
  expect: |
    (stone.era for stone in common_knowledge) == [1, 1, 1, 1, 1]
    (stone.era for stone in private_column) == [2, 2, 2, 2] and count(neutral_milestones) == 2
    all(count(who.private_milestone) == 1 for who in players)
    (stone.era for stone in eureka_offer) == [3, 3, 3]
    all(count(milestone_piles where it.era == n) == 3 for n in 4..6)

- name: the five A ideas go to the regions without the Share and Present tiles
  covers: [INV-015, INV-016]
  run: tell "Set up."
  expect: |
    count(map where card_in(it).era == 2 and card_in(it).requires.era == 1) == 5
    all(site.card_slot is empty for site in map where top(site.specialist_slot) in [share_tile, present_tile])

- name: with 2 players every pile has 2 tiles
  covers: [INV-033, INV-034, INV-035, INV-X05]
  run: tell "Set up."
  expect: |
    wealth_piles_by_letter == [2, 2, 2, 2, 2, 2, 2]
    all(count(distinct(tile.letter for tile in site.wealth_pile)) == 1 for site in map)
    all(count(progress_supply[field]) == 14 for field in discipline)

- name: with 3 players only the wealth piles A to D grow
  covers: [INV-033, INV-034, INV-035]
  players: 3
  run: tell "Set up."
  expect: |
    wealth_piles_by_letter == [3, 3, 3, 3, 2, 2, 2]
    all(count(progress_supply[field]) == 14 for field in discipline)

- name: with 4 players the piles have 4 or 3 tiles
  covers: [INV-019, INV-033, INV-034, INV-035, INV-X05]
  players: 4
  run: tell "Set up."
  expect: |
    wealth_piles_by_letter == [4, 4, 4, 4, 3, 3, 3]
    all(all(count(progress_supply[field] where it.number == n) == 3 for n in 1..7) for field in discipline)
    all(all(tile.discipline == field for tile in progress_supply[field]) for field in discipline)

- name: the deck is stacked by era, under an offer of four era 3 ideas
  covers: [INV-018, INV-020, INV-X06, INV-R08]
  run: tell "Set up."
  expect: |
    count(idea_offer) == 3 and (card.era for card in ideas_on_offer) == [3, 3, 3, 3]
    (card.era for card in idea_deck) == (card.era for card in ranked(idea_deck, it.era))
    count(idea_deck) == 25 and top(idea_deck).era == 3 and bottom(idea_deck).era == 6

- name: the 30 citizens start as 2 Scholars, 3 Specialists, a diplomat and 24 in reserve
  covers: [INV-021, INV-022, INV-023, INV-024]
  run: tell "Set up."
  expect: |
    count(academy) == 2 and at_home == [1, 1, 1] and count(reserve) == 24
    count(mine(top(private_milestone).diplomats)) == 1 and count(mine(every(citizen))) == 30 and count(citizens_abroad) == 1
    count(pillar_supply) == 3 and count(pillar_supply where it is season_pillar) == 2

- name: a player starts with three goals, five influence tokens and one economy token
  covers: [INV-025, INV-026, INV-027, INV-028, INV-029]
  run: tell "Set up."
  expect: |
    count(private_goals) == 3 and count(distinct(goal.goal_type for goal in private_goals)) == 3
    count(influence_tokens) == 4 and count(set_aside) == 1 and first_token in set_aside
    chain_token == 0 and economy_token == 1
    count(progress_grid where it.bonus == 1 economy_token) == 2

- name: a player holds their milestone's idea and an era 3 idea, and owns two era 1 inventions
  covers: [INV-030, INV-031, INV-032]
  players: 4
  run: tell "Set up."
  expect: |
    all(count(who.hand) == 2 and count(who.hand where it.era == 3) == 1 for who in players)
    all(count(who.hand where it.era == 2 and it.requires == top(who.private_milestone)) == 1 for who in players)
    all((card.era for card in who.inventions) == [1, 1] for who in players)

- name: the box holds 7 sages, and 4 each of the wealth tiles A to D and 3 each of E to G, and 3 of each progress tile
  covers: [INV-008, INV-019, INV-033, INV-034]
  run: tell "Set up."
  expect: |
    count(every(sage)) == 7 and count(every(progress_tile)) == 63
    all(count(every(progress_tile) where it.number == n) == 3 * 3 for n in progress_numbers)
    (count(every(wealth_tile) where it.letter == mark) for mark in letter) == [4, 4, 4, 4, 3, 3, 3]
    all(wealth_supply[mark] is empty for mark in letter)

- name: the milestones, ideas and region tiles are dealt at random
  covers: [INV-009, INV-010, INV-014, INV-018]
  given: |
    let stones = milestone_piles where it.era == 1
    let late_ideas = unused_ideas where it.era == 6
    let lore = reversed(knowledge_tiles)
    let benefits = reversed(specialist_tiles)
  start: setup
  expect: |
    (stone for stone in common_knowledge) != stones
    (idea_deck where it.era == 6) != late_ideas
    (top(site.knowledge) for site in map) != lore
    (top(site.specialist_slot) for site in map) != benefits

- name: the private goals are drawn at random
  covers: [INV-025]
  given: let unshuffled = top(pile) for pile in goal_piles
  start: setup
  expect: (goal for goal in first(turn_order).private_goals) != unshuffled

- name: the starting inventions show their invention side, and the ideas in hand do not
  covers: [INV-030, INV-032]
  run: tell "Set up."
  expect: all(card.invented for card in inventions) and not any(card.invented for card in hand)

- name: a first player who is named goes first, and the others are still drawn
  covers: [INV-003]
  players: 4
  set: {first_seat: 3}
  given: let orders = [turn_order]
  run: |
    repeat 60 times:
      draw_turn_order
      orders += [turn_order]
  expect: all(first(order) == p3 and count(distinct(order)) == 4 for order in orders) and count(distinct(orders)) == 6

- name: each region gets the wealth pile of the letter that is drawn for it
  covers: [INV-017]
  given: |
    for tile in every(wealth_tile): move tile to wealth_supply[tile.letter]
  chance: [C, G, A, F, B, E]
  run: set_up_tiles
  expect: (distinct(tile.letter for tile in site.wealth_pile) for site in map) == [[C], [G], [A], [F], [B], [E], [D]]
