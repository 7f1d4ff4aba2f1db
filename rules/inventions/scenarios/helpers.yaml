# Shared by all the Inventions scenarios. Most start from `known_table`, which undoes all the chance of the setup:
#
#   region      1        2          3         4               5               6              7
#   tile        2 VP     influence  Scholar   Specialist (2)  aspiration (2)  Present        Share (2)
#   knowledge   present  invent     innovate  share           gain influence  send diplomat  call Specialists
#   wealth      A        B          C         D               E               F              G
#
# It is the first round of era 2. Regions, hands and inventions are empty. Each player has 2 Scholars, 1 Specialist of each
# type, 24 citizens in reserve and 1 influence. The seats own Agriculture, Pottery, Herding and The wheel, in that order.

state:
  turns_seen: {type: list of player, start: "[]"}
  eras_seen: {type: list of number, start: "[]"}
  epoch_turns_seen: {per: player, type: list of number, start: "[]"}
  # While this is set, an action is noted, by its space, and not performed.
  dry_run: false
  actions_seen: {type: list of action_space, start: "[]"}

rules:
  note_present_idea: {instead: present_idea, when: dry_run, do: note_action(present_space)}
  note_invent: {instead: invent, when: dry_run, do: note_action(invent_space)}
  note_innovate: {instead: innovate, when: dry_run, do: note_action(innovate_space)}
  note_share: {instead: share, when: dry_run, do: note_action(share_space)}
  note_call_specialists: {instead: call_specialists, when: dry_run, do: note_action(call_specialists_space)}
  note_gain_influence: {instead: gain_influence, when: dry_run, do: note_action(gain_influence_space)}
  note_travel: {instead: travel, when: dry_run, do: note_action(travel_space)}
  note_eureka: {instead: eureka, when: dry_run, do: note_action(eureka_space)}
  note_send_diplomat: {instead: send_diplomat, when: dry_run, do: note_action(send_diplomat_space)}
  note_call_diplomat: {instead: call_diplomat, when: dry_run, do: note_action(call_diplomat_space)}
  note_each_turn:
    before: round.turn
    do: |
      turns_seen = turns_seen + [me]
      if me == players[1]: eras_seen = eras_seen + [era]
  note_each_epoch_pillar:
    after: play_pillar
    when: epoch_pillar in space.pillars
    do: epoch_turns_seen = epoch_turns_seen + [count(eras_seen)]

values:
  owned:
    takes: {who: player, things: list of piece}
    is: count(things where it.owner == who)
  at_home: (count(homes[field]) for field in discipline)
  worn_out: (count(exhausted[field]) for field in discipline)
  hopes: (aspirations[field] for field in discipline)
  supplied:
    takes: {field: discipline, n: number}
    is: first(progress_supply[field] where it.number == n)
  wealth_piles_by_letter: (count(flatten(site.wealth_pile for site in map) where it.letter == mark) for mark in letter)

procedures:
  note_action:
    takes: {space: action_space}
    do: actions_seen = actions_seen + [space]
  known_table:
    do: |
      known_ideas
      known_regions
      known_milestones
      turn_order = players + automata
      era = 2
      round_of_era = 1
  known_ideas:
    do: |
      move every(idea) to unused_ideas
      move ranked(every(idea) where it.era >= 3, it.era) to idea_deck
      move [sword, sundial, market] to idea_deck
      move caravan to top_idea
      move [irrigation, glass, chariot] to idea_offer
      for card in every(idea): card.owner = none
  known_regions:
    do: |
      let benefits = [vp_tile, influence_tile, scholar_tile, specialist_gain_tile, aspiration_tile, present_tile, share_tile]
      let lore = [present_knowledge, invent_knowledge, innovate_knowledge, share_knowledge, gain_influence_knowledge,
        send_diplomat_knowledge, call_specialists_knowledge]
      let riches = flatten(site.wealth_pile for site in map)
      remove benefits
      remove lore
      remove riches
      for site in map:
        move benefits[site.number] to site.specialist_slot
        move lore[site.number] to site.knowledge
        move riches where position(it.letter, letter) == site.number to site.wealth_pile
  known_milestones:
    do: |
      let starters = [agriculture, pottery, herding, the_wheel]
      for stone in starters:
        for envoy in stone.diplomats: move envoy to envoy.owner.reserve
      remove every(milestone) where it.era <= 3
      move [control_of_fire, stone_tools, language, shelter, clothing] to common_knowledge
      move [writing, bronze, coinage] to eureka_offer
      let everyone = players + automata
      for n in 1..4:
        if n <= count(everyone):
          move starters[n] to everyone[n].private_milestone
          move top(everyone[n].reserve) to starters[n].diplomats
          everyone[n].era_marker = [era_2_a, era_2_b, era_2_c, era_2_d][n]
        else: move starters[n] to neutral_milestones
  lay_idea:
    takes: {card: idea, site: map cell, who: player}
    do: |
      move card to site.card_slot
      draw top(site.specialist_slot).citizens from who.reserve to site.presenters
  lay_invention:
    takes: {card: idea, site: map cell, presenter: player, inventor: player}
    do: |
      lay_idea(card, site, presenter)
      move top(inventor.reserve) to site.inventors
      card.invented = true
  own_inventions:
    takes: {cards: list of idea}
    do: |
      move cards to inventions
      for card in cards: card.invented = true
  populate:
    takes: {who: player, site: map cell, n: number}
    do: draw n from who.reserve to site
  post_diplomat:
    takes: {who: player, stone: milestone}
    do: move top(who.reserve) to stone.diplomats
  # My milestone is now this one, with my diplomat on it. The old one is discarded.
  jump_to:
    takes: {stone: milestone}
    do: |
      let old = top(private_milestone)
      move old to milestone_discard
      old.owner = none
      move stone to private_milestone
      move old.diplomats to stone.diplomats
  # My board holds exactly these citizens.
  staff:
    takes: {traders: number, artisans: number, intellectuals: number, learned: number}
    do: |
      move flatten(homes) to reserve
      move academy to reserve
      draw traders from reserve to homes[economy]
      draw artisans from reserve to homes[culture]
      draw intellectuals from reserve to homes[technology]
      draw learned from reserve to academy
  on_track:
    takes: {field: discipline, numbers: list of number}
    do: |
      for n in numbers: move supplied(field, n) to progress_track
  # These tiles are built on the first empty spaces, in reading order.
  on_grid:
    takes: {field: discipline, numbers: list of number}
    do: |
      for n in numbers: move supplied(field, n) to first(progress_grid where it is empty)
  stand_token:
    takes: {token: influence_token, site: map cell}
    do: move token to site.influence_spaces
