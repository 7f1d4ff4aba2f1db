format: 2
expansion:
  id: chronos
  extends: inventions
  title: Chronos
  summary: Chronos takes a third colour in a game for two. He presents, invents and shares, and scores nothing.
  waives:
    the milestones are laid out by letter: Chronos has one of the unused colours.
    the stone age picks go in reverse order, the other ideas are discarded, and the first player starts: He picks first.
    leaving era 1 only checks the turn order and adjusts influence: He is in the turn order, and places a token.
    leftover milestones push out the oldest, whose diplomats come home up to the cap: He and the non-player take two of them.

automata:
  chronos: {label: Chronos, picks: first}

patch:
  game.players: 2
  params.non_player_advances: true
  values.seats: players + automata
  values.my_tiles: progress_track + progress_grid.pieces + bot_tiles
  phases.societies.turns.order: turn_order - automata
  phases.first_ideas.turns.order: "[chronos] + reversed(turn_order - [chronos])"

add:
  phases.setup.steps.set_up_bots: {after: societies}
  phases.era_change.steps.bots_end_the_era: {before: check_turn_order}
