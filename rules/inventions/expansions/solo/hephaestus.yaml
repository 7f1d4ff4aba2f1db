params:
  courtesy_vp: {value: 2, help: What he scores where a player would gain influence from an opponent.}
  idle_vp: {value: 2, help: When no action on his card is possible.}
  sage_vp: 2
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
    is: |
      let plan = top(played_cards).plan
      return last(plan, count(plan) - nth + 1) + first(plan, nth - 1)
  anticlockwise:
    help: From his own milestone up the private column, down common knowledge, and up the private column again.
    is: |
      let below = first(private_column, position(top(private_milestone), private_column) - 1)
      return private_column - below + reversed(common_knowledge) + below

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
    eureka
    gain own_era vp
  hephaestus_travels: |
    let region = pick_region(map where it.sage_space is not empty, "Travel to which sage?")
    let tile = top(region.knowledge)
    move top(reserve) to region
    move region.sage_space to sages
    aspire(culture)
    if tile.shows_vp and chain_token > 0:
      score_knowledge
      return_chain_tokens  # so his turn ends
    else:
      tile.shows_vp = not tile.shows_vp
  hephaestus_gains_influence: |
    let region = pick_region(uninfluenced_regions, "Gain influence in which region?")
    bring_home(region, 1)
    bot_places_token(region)
  hephaestus_ends_the_era: |
    move played_cards to shuffling
    shuffle shuffling
    move shuffling to bottom of action_deck
    gain sage_vp * count(sages) vp
    release_sages

rules:
  hephaestus_takes_his_turn: {instead: take_turn, when: me == hephaestus, do: hephaestus_turn}
  hephaestus_gains_chain_tokens:
    modify: chain_allowance
    when: me == hephaestus
    set: 1 + count(hephaestus_chain_eras where it < era)
  hephaestus_seeks_the_next_region:
    prefer: pick_region.choice
    when: me == hephaestus
    highest: -steps_after(pawn, it)
  hephaestus_moves_where_he_acts: {after: pick_region, when: me == hephaestus, do: pawn = result}
  hephaestus_sends_anticlockwise:
    prefer: send_diplomat.post
    when: me == hephaestus
    highest: -position(it, anticlockwise)
  hephaestus_calls_anticlockwise:
    prefer: call_diplomat.post
    when: me == hephaestus
    highest: -position(it, anticlockwise)
  hephaestus_scores_a_sent_diplomat: {after: send_diplomat.benefit, when: me == hephaestus, do: gain tile.era vp}
  hephaestus_scores_a_called_diplomat: {after: call_diplomat.benefit, when: me == hephaestus, do: gain tile.era vp}
