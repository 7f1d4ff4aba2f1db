params:
  first_seat: {value: 0, in_scenarios: 1, help: "Who starts; with 0, it is drawn."}
  progress_pile: {value: 2 if player_count < 4 else 3, help: Tiles of each type and number.}
  common_wealth_pile: player_count
  rare_wealth_pile: 2 if player_count < 4 else 3
  rare_letters: [E, F, G]
  starting_scholars: 2
  starting_specialists: {value: 1, help: Of each type.}
  starting_inventions: 2

zones:
  unused_ideas: {contains: idea, seen_by: nobody}
  specialist_tiles: {contains: specialist_tile}
  knowledge_tiles: {contains: knowledge_tile}
  sage_supply: {contains: 7 sage}
  wealth_supply: {by: letter, contains: wealth_tile}

phases:
  setup:
    steps: [draw_turn_order, set_up_milestones, set_up_ideas, set_up_regions, set_up_tiles, societies, refill_idea_offer]
  societies:
    turns: {order: turn_order}
    turn: set_up_society

procedures:
  draw_turn_order: |
    choose starter in (players where first_seat == 0 or seat(it) == first_seat) "Who starts?" at random
    turn_order = [starter]
    repeat player_count - 1 times:
      choose drawn in players - turn_order "Who comes next?" at random
      turn_order += [drawn]
  set_up_milestones: |
    shuffle milestone_piles
    move (milestone_piles where it.era == 1) to common_knowledge
    for player in seats:
      as player:
        move last(milestone_piles where it.era == 2) to private_milestone
        draw 1 from reserve to top(private_milestone).diplomats
        era_marker = first(free_era_spaces(2))
    move (milestone_piles where it.era == 2) to neutral_milestones
    reveal_milestones(3)
  set_up_ideas: |
    shuffle unused_ideas
    for age in reversed(3..last_era):
      move (unused_ideas where it.era == age) to idea_deck
  set_up_regions: |
    shuffle specialist_tiles
    shuffle knowledge_tiles
    fill (region.sage_space for region in map) from sage_supply
    fill (region.knowledge for region in map) from knowledge_tiles
    fill (region.specialist_slot for region in map) from specialist_tiles
    for region in map where not top(it.specialist_slot).opens_empty:
      move last(unused_ideas where it.era == 2 and it.requires.era == 1) to region.card_slot
  set_up_tiles:
    quiet: true
    do: |
      for region in map:
        choose drawn in letter where wealth_supply[it] is not empty at random
        let size = rare_wealth_pile if drawn in rare_letters else common_wealth_pile
        draw size from wealth_supply[drawn] to region.wealth_pile
        remove wealth_supply[drawn]
      for tiles in progress_supply:
        for number in progress_numbers:
          let pile = tiles where it.number == number
          remove pile - first(pile, progress_pile)
  set_up_society:
    quiet: true
    do: |
      gain_scholars(starting_scholars)
      for field in discipline: gain_specialists(field, starting_specialists)
      for pile in goal_piles:
        shuffle pile
        draw 1 from pile to private_goals
      move own_first_idea to hand
      draw 1 from idea_deck to hand
      take_starting_inventions
  take_starting_inventions: |
    for card in last(unused_ideas where it.era == 1, starting_inventions):
      move card to inventions
      card.invented = true

values:
  own_first_idea: first(unused_ideas where it.era == 2 and it.requires == top(private_milestone))
