format: 2
expansion:
  id: solo
  extends: inventions
  requires: [chronos]
  title: Solo
  summary: One player against Chronos and Hephaestus, for the higher score or for distinctions.

automata:
  hephaestus: {label: Hephaestus, picks: first, competes: true}

patch:
  game.players: 1
  params.common_wealth_pile: 2
  values.chronos_scorer.is: hephaestus
  phases.first_ideas.turns.order: turn_order

add:
  phases.game.steps.solo_scoring: {after: eras}
  scoring.wins_if: players[1].has_won == (me in players)  # Hephaestus wins whenever the player does not

  # How Hephaestus performs each action.
  kinds.action_space.fields.for_hephaestus: effect
  components.action_space.present_space.for_hephaestus: "move_on: bot_presents(rightmost_idea)"
  components.action_space.invent_space.for_hephaestus: "move_on: bot_invents"
  components.action_space.innovate_space.for_hephaestus: "move_on: bot_innovates"
  components.action_space.share_space.for_hephaestus: "move_on: bot_shares"
  components.action_space.call_specialists_space.for_hephaestus: "move_on: hephaestus_calls_a_citizen"
  components.action_space.gain_influence_space.for_hephaestus: "move_on: hephaestus_gains_influence"
  components.action_space.travel_space.for_hephaestus: "move_on: hephaestus_travels"
  components.action_space.eureka_space.for_hephaestus: hephaestus_advances
  components.action_space.send_diplomat_space.for_hephaestus: hephaestus_sends_a_diplomat
  components.action_space.call_diplomat_space.for_hephaestus: hephaestus_calls_a_diplomat
