# The stone age, the rounds, and the change of era.

params:
  rounds_per_era: {value: [1, 3, 3, 3, 3], help: From era 1 on. The era after these is only the final scoring.}
  last_era: count(rounds_per_era) + 1
  era_names: |
    ["Stone Age", "Neolithic", "Metal Age", "Classical Period / Middle Ages", "Modern Age", "Computer Age"]
  non_player_advances: {value: player_count == 3, help: Whether the unused colour takes leftover milestones.}
  non_player_tile_is_chosen: {value: false, help: "By the first player, or else it is the rightmost (INV-R33)."}

state:
  era: 1
  round_of_era: {label: round, start: 1}

values:
  last_round_of_era: round_of_era == rounds_per_era[era]
  unpicked_regions: map where it.card_slot is not empty and it.presenters is empty

phases:
  stone_age:
    steps: [first_ideas, discard_unpicked_ideas]
  first_ideas:
    turns: {order: reversed(turn_order)}
    turn: stone_age_pick
  eras:
    repeat: {until: era == last_era}
    steps: [round, advance_round_marker]
  round:
    turns: {order: turn_order}
    turn: take_turn
  era_change:
    steps: [check_turn_order, adjust_influence, renewal]
  renewal:
    when: era > 2
    steps: [refresh_societies, clear_eureka_offer, discard_old_ideas]

procedures:
  stone_age_pick: |
    choose region in unpicked_regions "Present which idea, and settle its region?" as "{card_in(region)} in {region}: {presenting_terms(card_in(region), region)}"
    become_presenter(region)
    place_token(top(set_aside), region)
    settle(region)
  discard_unpicked_ideas: |
    for region in unpicked_regions: remove region.card_slot

  advance_round_marker: |
    if last_round_of_era:
      era += 1
      round_of_era = 1
      tell "Era {era} begins: {era_names[era]}."
      era_change
    else:
      round_of_era += 1
  check_turn_order: |
    let chooser = highest(seats where it.era_marker.sets_turn_order, it.era_marker.number)
    if chooser and era < last_era:
      as chooser:
        choose rank in 1..count(turn_order) "Take which place in the turn order?" as "Place {rank} of {count(turn_order)}"
        turn_order = inserted(turn_order - [me], rank, me)
  adjust_influence: |
    for player in players:
      as player:
        let change = influence_track[influence].adjustment
        if change > 0: gain change influence
        if change < 0: lose abs(change) influence
  refresh_societies: |
    for player in seats:
      as player:
        for field in discipline: move exhausted[field] to homes[field]
        move (every(pillar) where it.owner == me and it is season_pillar and it not in pillar_supply) to pillar_supply
        let pupils = count(sages)
        release_sages
        gain_scholars(pupils)
        for tile in progress_grid.pieces where it is economy_tile and it.activated:
          tile.activated = false
          gain 1 economy_token
  release_sages: |
    # Every sage goes back, and to a region without one, so there is nothing to choose.
    for wise in sages:
      move wise to first(map where it.sage_space is empty).sage_space
      wise.owner = none
  clear_eureka_offer: |
    if non_player_advances and eureka_offer is not empty:
      add_to_common_knowledge(top(neutral_milestones))
      as first(turn_order where it in players):
        let leftovers = eureka_offer where non_player_tile_is_chosen or it == last(eureka_offer)
        choose tile in leftovers "Give the non-player which milestone?"
        move tile to neutral_milestones
    for tile in eureka_offer: add_to_common_knowledge(tile)
    reveal_milestones(era + 1)
  discard_old_ideas: |
    remove (ideas_on_offer + idea_deck where it.era < era)
    refill_idea_offer
    for player in turn_order where it in players:
      as player:
        let old = hand where it.era < era
        remove old
        if era < last_era: take_ideas(count(old))
