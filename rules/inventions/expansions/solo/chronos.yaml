params:
  chronos_token_eras: {value: [1, 2, 3, 4], help: He places an influence token at the end of these.}
  chronos_milestone_eras: {value: [2, 3, 4], help: He takes a milestone at the end of these.}

procedures:
  chronos_turn: |
    let start = pawn
    pawn = next_region(start, map)
    if possible:
      choose region in ranked(map, -steps_after(start, it)) "Stop in which region?"
      pawn = region
      choose one of:
        presents "Present": present_idea
        invents "Invent": invent
        shares "Share": share
        innovates "Innovate": innovate
  chronos_ends_the_era:
    takes: {ended: number}
    do: |
      if ended in chronos_token_eras:
        if possible:
          require uninfluenced_regions is not empty
          pawn = next_region(pawn, uninfluenced_regions)
          bot_places_token(pawn)
      if ended in chronos_milestone_eras:
        if possible: eureka

rules:
  chronos_takes_his_turn: {instead: take_turn, when: me == chronos, do: chronos_turn}
  chronos_acts_at_his_pillar: {restrict: pick_region.choice, when: me == chronos, to: it == pawn}
  chronos_files_his_milestone_on_top:
    instead: file_in_common_knowledge
    when: me == chronos
    do: add_to_common_knowledge(tile)
  chronos_scores_for_hephaestus:
    label: Chronos scores for Hephaestus
    instead: gain
    when: me == chronos
    do: |
      as hephaestus: gain amount
