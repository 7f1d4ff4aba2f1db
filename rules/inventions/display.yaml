display:
  colours: {economy: gold1, culture: medium_purple1, technology: dodger_blue2, influence: green3, forum: cyan}
  count: [reserve, sage_space, academy, homes, exhausted, sages, idea_deck]
  hide:
    [unused_ideas, milestone_piles, goal_piles, specialist_tiles, knowledge_tiles, sage_supply, wealth_supply,
     era_track, chained, ideas_to_replace, opens_empty, number]

  # The rest is for the browser.
  show: [reserve, sage_space, academy, homes, exhausted, sages]
  tints:
    {economy: "#e9b93a", culture: "#9a73d4", technology: "#3c86cf", influence: "#4f9d4a", vp: "#f0b429",
     bonus_vp: "#f0b429", economy_token: "#e9b93a", map: "#e9dfc0", milestone: "#7fa8a0", action_space: "#c9a56a"}
  icons:
    {economy: coin, culture: lamp, technology: gear, influence: crown, vp: star, bonus_vp: star, influence_vp: star,
     economy_token: coin, chain_token: link, chains: link, citizen: pawn, sage: book, pillar: pillar, scholars: scroll,
     season_pillar: pillar, epoch_pillar: tower}
  shapes:
    {citizen: token, sage: token, pillar: token, influence_token: tile, knowledge_tile: tile, specialist_tile: tile,
     society_tile: tile, milestone: tile, progress_supply: chip, milestone_discard: chip, influence_spaces: chip,
     inventions: tile, specialist_slot: chip}
  markers: {influence_track: influence}
  sizes: {map: [184, 158], influence_track: [68, 56], progress_grid: [90, 58]}
  positions:
    map:
      {region_1: [0, 0], region_2: [0, 110], region_3: [108, 0], region_4: [108, 110], region_5: [216, 0],
       region_6: [216, 110], region_7: [324, 55]}
  layout:
    table:
      - [map, influence_track, progress_supply]
      - [action_spaces, idea_offer, top_idea, idea_deck, eureka_offer, neutral_milestones, common_knowledge]
    player:
      - [progress_grid]
      - [hand, inventions, private_milestone, private_goals]
      - [progress_track, reserve, academy, homes, exhausted, sages, pillar_supply, influence_tokens, set_aside]
