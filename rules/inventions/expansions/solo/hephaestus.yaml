params:
  courtesy_vp: {value: 2, help: What he scores where a player would gain influence from an opponent.}
  idle_vp: {value: 2, help: When no action on his card is possible.}
  sage_vp: 2
  any_pillar_counts: {value: true, help: "Whether joining an opponent's season pillar rewards them, as an epoch pillar does (INV-R39)."}
  hephaestus_looks_at_his_own_first: {value: true, help: "If false, his own milestone is the last in his search (INV-R48)."}
  hephaestus_chain_eras: {value: [2, 4], help: "He starts with one chain token, and gains one at the end of these."}

kinds:
  action_card:
    fields:
      plan: {type: list of action_space formula, help: From the top of the card.}
      chain_icons: {type: list of action_space formula, help: The actions of the plan that have one.}

zones:
  action_deck: {contains: action_card, seen_by: nobody}
  played_cards: {label: Hephaestus's cards, holds: action_card, ordered: true}
  shuffling: {label: pile of played cards, holds: action_card, seen_by: nobody}

values:
  plan_from:
    help: The actions of his latest card from the nth on, wrapping to the top.
    takes: {nth: number}
    is: rotated(top(played_cards).plan, nth - 1)
  anticlockwise:
    help: From his own milestone up the private column, down common knowledge, and up the private column again.
    is: |
      let own = position(top(private_milestone), private_column)
      return rotated(private_column + reversed(common_knowledge), own - 1 if hephaestus_looks_at_his_own_first else own)

procedures:
  hephaestus_turn: |
    draw 1 from action_deck to played_cards
    ready_chain_tokens
    if possible:
      choose space in plan_from(count(played_cards)) where it in open_spaces "Play a pillar on which action?"
      play_pillar(space)
      space.for_hephaestus
      hephaestus_chains(space)
    else:
      play_pillar(first(plan_from(1) + open_spaces where it in open_spaces))
      gain idle_vp vp
    return_chain_tokens
  hephaestus_chains:
    takes: {after: action_space}
    do: |
      let card = top(played_cards)
      let following = plan_from(position(after, card.plan))[2]
      if possible:
        require after in card.chain_icons
        pay 1 chain_token
        tell "{me} chains: {following}."
        following.for_hephaestus
        hephaestus_chains(following)
  hephaestus_advances: |
    bot_takes_a_milestone
    gain own_era vp
  hephaestus_sends_a_diplomat: |
    choose tile in anticlockwise where welcomes_me(it) "Send a diplomat to which milestone?"
    bot_sends(1, tile.diplomats)
    honour_host(tile)
    gain tile.era vp
  hephaestus_calls_a_diplomat: |
    choose tile in anticlockwise where mine(it.diplomats) is not empty "Call a diplomat from which milestone?"
    move mine(tile.diplomats) to reserve
    gain tile.era vp
  hephaestus_travels: |
    let tile = top(pawn.knowledge)
    move top(pawn.sage_space) to sages
    bot_sends(1, pawn)
    bot_gains_progress(discipline_of(pawn))
    if tile.shows_vp and chain_token > 0:
      score_knowledge
      return_chain_tokens  # so his turn ends
    else:
      tile.shows_vp = not tile.shows_vp
  hephaestus_calls_a_citizen: |
    move last(mine(pawn)) to reserve
    bot_gains_progress(discipline_of(pawn))
  hephaestus_gains_influence: |
    move last(mine(pawn), 1) to reserve  # if he has one there
    bot_places_token
  hephaestus_ends_the_era: |
    move played_cards to shuffling
    shuffle shuffling
    move shuffling to bottom of action_deck
    gain sage_vp * count(sages) vp
    release_sages

rules:
  hephaestus_goes_last: {after: draw_turn_order, do: "turn_order += [hephaestus]"}
  hephaestus_is_set_up:
    after: set_up_bots
    do: |
      shuffle action_deck
      as hephaestus: take_starting_inventions
  hephaestus_opens_the_stone_age:
    instead: stone_age_pick
    for: hephaestus
    do: bot_opens(first(regions_ahead(chronos.pawn) where it in unpicked_regions))
  hephaestus_takes_his_turn: {instead: take_turn, for: hephaestus, do: hephaestus_turn}
  hephaestus_ends_his_era: {after: bots_end_the_era, do: "as hephaestus: hephaestus_ends_the_era"}
  hephaestus_gains_chain_tokens: {modify: chain_allowance, for: hephaestus, set: 1 + count(hephaestus_chain_eras where it < era)}
  hephaestus_scores_for_influence:
    instead: receive_courtesy
    for: hephaestus
    do: |
      if current_player != me: gain courtesy_vp vp
  season_pillars_are_influenced:
    modify: influenced_pillars
    when: any_pillar_counts
    add: space.pillars where it is season_pillar and it.owner != me
