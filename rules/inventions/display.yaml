display:
  colours: {economy: gold1, culture: medium_purple1, technology: dodger_blue2, influence: green3, forum: cyan}
  count: [reserve, sage_space, academy, homes, exhausted, sages, idea_deck]
  hide:
    [unused_ideas, milestone_piles, goal_piles, specialist_tiles, knowledge_tiles, sage_supply, wealth_supply,
     era_track, chained, ideas_to_replace, opens_empty, number]

  # The rest is for the browser.
  show: [reserve, sage_space, academy, homes, exhausted, sages, era_track]
  tints:
    {economy: "#e9b93a", culture: "#9a73d4", technology: "#3c86cf", influence: "#4f9d4a", vp: "#f0b429",
     bonus_vp: "#f0b429", economy_token: "#e9b93a", map: "#e9dfc0", milestone: "#7fa8a0", action_space: "#c9a56a"}
  icons:
    {economy: coin, culture: lamp, technology: gear, influence: crown, vp: star, bonus_vp: star, influence_vp: star,
     economy_token: coin, chain_token: link, chains: link, citizen: pawn, sage: book, pillar: pillar, scholars: scroll,
     season_pillar: pillar, epoch_pillar: tower, adjustment: clock, extra: cross,
     era_space: ring, era_3_a: scroll, era_3_b: crown,
     era_3_c: flag, era_4_a: flag, era_4_b: crown, era_4_c: pawn, era_5_a: star, era_5_b: flag, era_5_c: scroll,
     era_6_a: star, era_6_b: crown, era_6_c: star}
  shapes:
    {citizen: token, sage: token, pillar: token, influence_token: tile, knowledge_tile: chip, specialist_tile: tile,
     society_tile: tile, milestone: tile, progress_supply: chip, milestone_discard: chip, influence_spaces: chip,
     inventions: chip, card_slot: chip, specialist_slot: chip, action_space: chip, era_space: token}
  markers: {influence_track: influence, era_track: era_marker}
  groups: {action_spaces: forum, era_track: era}
  fold:
    [progress_supply, milestone_discard, card_slot, specialist_slot, wealth_pile, sage_space, knowledge,
     influence_spaces, pillars, diplomats]
  unowned: [idea]
  sizes: {map: [192, 130], influence_track: [68, 44], progress_grid: [100, 62]}
  positions:
    map:
      {region_1: [0, 0], region_2: [0, 104], region_3: [105, 0], region_4: [105, 104], region_5: [210, 0],
       region_6: [210, 104], region_7: [315, 52]}
  layout:
    table:
      - [map, action_spaces, era_track, influence_track]
      - [idea_offer, top_idea, idea_deck, progress_supply, eureka_offer, neutral_milestones, common_knowledge]
    player:
      - [progress_grid]
      - [hand, inventions, private_milestone, private_goals]
      - [progress_track, reserve, academy, homes, exhausted, sages, pillar_supply, influence_tokens, set_aside]

  # The sizes and the layout of the pieces.
  faces:
    idea: {corner: [era]}
    milestone: {corner: [era], back: {label: Milestone}}
    private_goal: {size: mini}
    era_space: {size: [36, 36]}
    action_space: {size: square, corner: [forum]}
    influence_track: {size: [30, 30]}
    map: {size: [100, 76]}
