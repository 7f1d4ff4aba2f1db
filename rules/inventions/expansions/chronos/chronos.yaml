params:
  chronos_token_eras: {value: [1, 2, 3, 4], help: He places an influence token at the end of these.}
  chronos_milestone_eras: {value: [2, 3, 4], help: He takes a milestone at the end of these.}

values:
  chronos_scorer: {help: Who gets the VP that Chronos gains., is: none, returns: maybe player}

procedures:
  chronos_opens: |
    let alike = unpicked_regions where card_in(it).discipline == own_first_idea.discipline
    bot_opens(first(alike) or first(unpicked_regions))
  chronos_turn: |
    if possible:
      move_on:
        choose one of:
          presents "Present": bot_presents(rightmost_idea)
          invents "Invent": bot_invents
          shares "Share": bot_shares
          innovates "Innovate": bot_innovates
    else:
      pawn = first(regions_ahead(pawn))
  chronos_ends_the_era:
    takes: {ended: number}
    do: |
      if ended in chronos_token_eras:
        if possible:
          move_on: bot_places_token
      if ended in chronos_milestone_eras:
        if possible: bot_takes_a_milestone

rules:
  chronos_goes_first: {after: draw_turn_order, do: "turn_order = [chronos] + turn_order"}
  chronos_opens_the_stone_age: {instead: stone_age_pick, for: chronos, do: chronos_opens}
  chronos_takes_his_turn: {instead: take_turn, for: chronos, do: chronos_turn}
  chronos_files_his_milestone_on_top: {instead: file_in_common_knowledge, for: chronos, do: add_to_common_knowledge(tile)}
  chronos_keeps_nothing:
    label: Chronos has no score or influence
    instead: gain
    for: chronos
    do: |
      if chronos_scorer:
        as chronos_scorer: gain amount.vp vp
