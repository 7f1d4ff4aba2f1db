format: 2
expansion:
  id: solo
  extends: inventions
  title: Solo
  summary: One player against Chronos and Hephaestus, for the higher score or for distinctions.

automata:
  chronos: {label: Chronos, picks: first}
  hephaestus: {label: Hephaestus, picks: first}

patch:
  game.players: 1
  params.common_wealth_pile: 2
  params.non_player_advances: true
  values.seats: players + automata
  values.my_tiles: progress_track + progress_grid.pieces + bot_tiles
  procedures.draw_turn_order: turn_order = [chronos] + players + [hephaestus]
  phases.societies.turns.order: players
  phases.first_ideas.turns.order: turn_order

add:
  phases.setup.steps.set_up_bots: {after: societies}
  phases.era_change.steps.bots_end_the_era: {before: check_turn_order}
  phases.game.steps.solo_scoring: {after: eras}
  scoring.wins_if: (distinction_points >= distinctions_needed) if mode is distinctions else lead > 0

  # How Hephaestus performs each action.
  kinds.action_space.fields.for_hephaestus: effect
  components.action_space.present_space.for_hephaestus: present_idea
  components.action_space.invent_space.for_hephaestus: invent
  components.action_space.innovate_space.for_hephaestus: innovate
  components.action_space.share_space.for_hephaestus: share
  components.action_space.call_specialists_space.for_hephaestus: call_specialists
  components.action_space.gain_influence_space.for_hephaestus: hephaestus_gains_influence
  components.action_space.travel_space.for_hephaestus: hephaestus_travels
  components.action_space.eureka_space.for_hephaestus: hephaestus_advances
  components.action_space.send_diplomat_space.for_hephaestus: send_diplomat
  components.action_space.call_diplomat_space.for_hephaestus: call_diplomat
