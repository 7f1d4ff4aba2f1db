# A turn: pillars and forums, chain actions and bonus actions.

params:
  idle_influence: {value: 1, help: For a player who can perform no action.}
  courtesy_influence: {value: 1, help: "For an epoch pillar whose space is chosen, and for a diplomat's host."}
  own_pillar_counts: {value: true, help: Whether the epoch pillar that is being played gains it too (INV-R11).}

resources:
  chain_token: {label: chain token}

kinds:
  action_space:
    fields: {forum: number, action: effect}
  pillar: {}
  chain_source:
    fields: {chain_action: effect}
    state: {chained: {start: false, resets: turn}}

components:
  pillar:
    season_pillar: {label: season pillar, copies: 2}
    epoch_pillar: {label: epoch pillar}
  action_space:
    present_space: {label: Present an idea, action: present_idea, text: Put an idea and its Specialists in an empty region for its tile's benefit.}
    invent_space: {label: Invent, action: invent, text: Put a Specialist on an idea whose milestone you can use. Gain a technology aspiration.}
    innovate_space: {label: Innovate, action: innovate, text: Put a Specialist on another's invention and gain one. You may chain its action.}
    share_space: {label: Share an invention, action: share, text: Reward an invention's roles. Take a wealth tile or a wild aspiration.}
    call_specialists_space: {label: Call Specialists, action: call_specialists, text: Bring citizens home. Gain an economy aspiration. You may chain an invention.}
    gain_influence_space: {label: Gain influence, action: gain_influence, text: Place a token where you have the most citizens for VP and influence. You may chain a token.}
    travel_space: {label: Travel, action: travel, text: Move a citizen. Gain a culture aspiration. You may chain a sage's knowledge.}
    eureka_space: {label: Eureka, action: eureka, text: Take a milestone of a later era and the benefit of an era space.}
    send_diplomat_space: {label: Send a diplomat, action: send_diplomat, text: Put a citizen on a milestone for its benefit and its use.}
    call_diplomat_space: {label: Call a diplomat, action: call_diplomat, text: Take a diplomat back as a Scholar for the milestone's benefit.}

zones:
  action_spaces: {contains: action_space}
  pillars: {per: action_space, holds: pillar}
  pillar_supply: {label: pillars, per: player, contains: pillar}

values:
  chain_allowance: influence_track[influence].chains
  my_forums: space.forum for space in action_spaces where mine(space.pillars) is not empty
  open_spaces: action_spaces where it.forum not in my_forums
  pillar_due: epoch_pillar if last_round_of_era else first(pillar_supply where it is season_pillar)
  influenced_pillars:
    takes: {space: action_space}
    is: space.pillars where it is epoch_pillar and (own_pillar_counts or it.owner != me)

procedures:
  take_turn: |
    ready_chain_tokens
    action_step
    return_chain_tokens
    replace_ideas
    convert_aspirations
    build_progress
  ready_chain_tokens: {quiet: true, do: chain_token = chain_allowance}
  return_chain_tokens: {quiet: true, do: chain_token = 0}
  action_step: |
    if possible:
      choose space in open_spaces "Play your {pillar_due} on which action?"
      play_pillar(space)
      space.action
    else:
      choose space in open_spaces "No action is possible. Play your {pillar_due} where, for {idle_influence} influence?"
      play_pillar(space)
      gain idle_influence influence
  play_pillar:
    takes: {space: action_space}
    do: |
      move pillar_due to space.pillars
      for standing in influenced_pillars(space):
        as standing.owner: receive_courtesy
  receive_courtesy: gain courtesy_influence influence

  spend_chain_token:
    help: Offers to put a chain token on one of the sources. Its result is that source, or none.
    takes: {sources: list of chain_source}
    do: |
      if chain_token > 0:
        may choose source in sources where not it.chained "Spend a chain token on a chain action? You have {chain_token}." as "{chain_name(source)}":
          pay 1 chain_token
          source.chained = true
          return source
        else "Chain nothing": return none
  offer_chain:
    takes: {sources: list of chain_source}
    do: |
      let source = spend_chain_token(sources)
      if source: source.chain_action
  chain_into:
    takes: {space: action_space}
    do: |
      pay 1 chain_token
      space.action
  bonus_action:
    takes: {space: action_space}
    do: |
      may "Take a bonus action: {space}?": space.action
