# What any bot does. It acts in the region of its pawn, works from its reserve, and gains no benefits.

state:
  pawn: {per: player, type: map cell, help: The region in which a bot acts.}

zones:
  bot_tiles: {label: tiles won, per: player, holds: society_tile}

values:
  regions_ahead:
    help: The regions by number, from the one after this, round to this one itself.
    takes: {start: map cell}
    is: rotated(map, position(start, map))

procedures:
  set_up_bots: |
    for bot in automata:
      bot.influence = 0
      bot.economy_token = 0
      bot.pawn = last(map)
    remove chronos.pillar_supply
  bots_end_the_era: |
    as chronos: chronos_ends_the_era(era - 1)

  move_on:
    help: The pawn goes to the next region in which the deed can be done, and it is done there.
    takes: {deed: effect}
    do: |
      choose region in regions_ahead(pawn) "Stop in which region?"
      pawn = region
      deed
  bot_sends:
    takes: {number: number, post: zone of citizen}
    do: |
      require count(reserve) >= number
      draw number from reserve to post
  bot_opens:
    help: In the stone age, the idea of the bot's own milestone replaces that of a region.
    takes: {region: map cell}
    do: |
      pawn = region
      remove region.card_slot
      bot_presents(own_first_idea)
      place_token(top(set_aside), region)
      settle(region)

  bot_presents:
    takes: {card: maybe idea}
    do: |
      move card to pawn.card_slot
      bot_sends(top(pawn.specialist_slot).citizens, pawn.presenters)
      refill_idea_offer
  bot_invents: |
    require can_invent(pawn)
    bot_sends(1, pawn.inventors)
    card_in(pawn).invented = true
    bot_gains_progress(discipline_of(pawn))
  bot_shares: |
    require can_share(pawn)
    let field = discipline_of(pawn)
    reward_roles(pawn)
    if may_take_wealth(pawn): move top(pawn.wealth_pile) to bot_tiles
    else: bot_gains_progress(field)
  bot_innovates: |
    require can_innovate(pawn)
    bot_sends(1, pawn.innovators)
  bot_places_token: |
    require influence_tokens is not empty and pawn in uninfluenced_regions
    place_token(top(influence_tokens), pawn)
    gain max(pawn.influence_vp) vp
  bot_takes_a_milestone: |
    let tile = last(eureka_offer where it.era > own_era)
    require tile and reserve is not empty
    take_milestone(tile)
    era_marker = last(free_era_spaces(tile.era))
  bot_gains_progress:
    help: The tile with the number of the pawn's region, or else the next that the bot can take.
    takes: {field: maybe discipline}
    do: |
      let tile = lowest(new_progress(field or economy), (it.number - pawn.number) mod count(progress_numbers))
      if tile: move tile to bot_tiles

rules:
  bots_keep_scholars_in_the_reserve: {modify: academy_cap, for: automata, set: 0}
  bots_lay_tokens_face_down: {after: place_token, for: automata, do: token.face_down = true}
  bots_use_any_private_milestone: {modify: can_access, for: automata, when: tile in private_column, set: true}
