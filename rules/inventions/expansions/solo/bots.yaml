# What holds for both bots. They use the players' actions, with these changes.

state:
  pawn: {per: player, type: map cell, help: "The region of Chronos's pillar, or of Hephaestus's token."}

zones:
  bot_tiles: {label: tiles won, per: player, holds: society_tile}

values:
  is_bot: me in automata
  steps_after:
    help: How far one region comes after another by number, wrapping round. A region comes last after itself.
    takes: {start: map cell, region: map cell}
    is: (region.number - start.number - 1) mod count(map) + 1
  next_region:
    takes: {start: map cell, among: list of map cell}
    is: lowest(among, steps_after(start, it))

procedures:
  set_up_bots: |
    for bot in automata:
      bot.influence = 0
      bot.economy_token = 0
    remove chronos.pillar_supply
    shuffle action_deck
    as hephaestus: take_starting_inventions
  bots_end_the_era: |
    as chronos: chronos_ends_the_era(era - 1)
    as hephaestus: hephaestus_ends_the_era
  bot_gains_progress:
    takes: {field: discipline}
    do: |
      let tile = lowest(new_progress(field), (it.number - pawn.number) mod count(progress_numbers))
      if tile: move tile to bot_tiles
  bot_places_token:
    takes: {region: map cell}
    do: |
      require influence_tokens is not empty
      place_token(top(influence_tokens), region)
      gain max(region.influence_vp) vp

rules:
  # The stone age
  bots_bring_their_own_idea:
    before: stone_age_pick
    when: is_bot
    do: |
      let card = own_first_idea
      if me == chronos:
        pawn = first(unpicked_regions where card_in(it).discipline == card.discipline) or first(unpicked_regions)
      else:
        pawn = next_region(chronos.pawn, unpicked_regions)
      remove pawn.card_slot
      move card to pawn.card_slot
  bots_present_it_there: {restrict: pick_region.choice, when: is_bot and during(stone_age), to: it == pawn}

  # Citizens, benefits and influence
  bots_work_from_the_reserve: {modify: quarters, when: is_bot, set: "[reserve]"}
  bots_assign_from_the_reserve:
    instead: assign
    when: is_bot
    do: |
      require count(reserve) >= number
      draw number from reserve to post
  bots_call_home_to_the_reserve: {instead: bring_home, when: is_bot, do: "move last(mine(region), number) to reserve"}
  bots_keep_scholars_in_the_reserve: {modify: academy_cap, when: is_bot, set: 0}
  bots_gain_no_benefits: {instead: benefit_source.benefit, when: is_bot, do: return}
  bots_ignore_chain_icons: {instead: offer_chain, when: is_bot, do: return}
  bots_lay_tokens_face_down: {after: place_token, when: is_bot, do: token.face_down = true}
  bots_gain_no_influence:
    instead: receive_courtesy
    when: is_bot
    do: |
      if me == hephaestus and current_player != me: gain courtesy_vp vp

  # Ideas
  bots_present_from_the_offer: {extend: present_idea.idea, when: is_bot, with: "first(ideas_on_offer, 1)"}
  bots_refill_the_offer:
    after: present_idea
    when: is_bot
    do: |
      ideas_to_replace = 0
      refill_idea_offer
  bots_use_any_private_milestone: {modify: can_access, when: is_bot and tile in private_column, set: true}
  bots_exhaust_nobody: {modify: invent.extra, when: is_bot, set: "[]"}
  bots_recruit_nobody: {modify: innovate.recruits, when: is_bot, set: 0}

  # Tiles
  bots_take_progress_at_once: {instead: aspire, when: is_bot, do: bot_gains_progress(discipline_of(pawn) or economy)}
  bots_take_wealth_or_progress:
    instead: reward_sharer
    when: is_bot
    do: |
      if may_take_wealth(region):
        move top(region.wealth_pile) to bot_tiles
      else:
        bot_gains_progress(card.discipline)

  # Eureka
  bots_need_a_diplomat: {before: eureka, when: is_bot, do: require reserve is not empty}
  bots_take_the_rightmost_milestone: {prefer: eureka.pick, when: is_bot, highest: "position(it, eureka_offer)"}
  bots_take_the_rightmost_era_space: {prefer: eureka.marker, when: is_bot, highest: it.number}
