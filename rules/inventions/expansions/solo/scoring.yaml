enums:
  solo_mode: [high_score, distinctions]
  level: [easy, normal, hard]

params:
  mode: {value: high_score, help: "high_score: beat Hephaestus. distinctions: earn enough distinction points."}
  difficulty: {value: normal, help: "easy, normal or hard."}
  invention_vp: {value: [2, 3, 4], help: "What the bots score for each, from easy to hard."}
  progress_vp: [2, 3, 4]
  wealth_vp: [3, 4, 5]
  distinctions_needed: 8
  distinctions_count_by_points: {value: true, help: "If false, each counts 1 towards the win, whatever its points (INV-R50)."}
  unbuilt_tiles_earn_distinctions: {value: true, help: "If false, only the tiles on your grid count (INV-R51)."}

kinds:
  distinction:
    fields: {points: number, earned: truth formula}
  society_rank:
    fields: {from_points: number}

components:
  distinction:
    ahead: {text: More VP than Hephaestus., points: 2, earned: lead > 0}
    all_shared:
      text: More VP than Hephaestus, and every invention that a bot presented has been shared.
      points: 1
      earned: lead > 0 and not any(has_invention(region) and top(region.presenters).owner in automata for region in map)
    far_ahead: {text: At least 20 VP more than Hephaestus., points: 2, earned: lead >= 20}
    prolific: {text: At least 10 inventions., points: 2, earned: count(inventions) >= 10}
    modern: {text: At least 2 inventions of era 5., points: 1, earned: count(inventions where it.era == 5) >= 2}
    wealthy: {text: At least 6 wealth tiles., points: 1, earned: count(my_wealth where counts_for_distinctions(it)) >= 6}
    specialised:
      text: 7 progress tiles of one type.
      points: 1
      earned: any(count(my_progress where it.discipline == field and counts_for_distinctions(it)) >= 7 for field in discipline)
    full_world: {text: A card in every region., points: 1, earned: all(region.card_slot is not empty for region in map)}
    all_invented:
      text: Every idea on the board that you presented has been invented.
      points: 1
      earned: not any(has_idea(region) and mine(region.presenters) is not empty for region in map)
    full_employment: {text: An empty reserve., points: 1, earned: reserve is empty}
    full_grid: {text: A tile on every space of your grid., points: 2, earned: progress_grid is full}
    influential: {text: At least 8 influence., points: 1, earned: influence >= 8}
  society_rank:
    neanderthal: {label: Neanderthal, from_points: 1}
    medieval: {label: Medieval, from_points: 3}
    technologically_advanced: {label: Technologically Advanced, from_points: 6}
    artificial_intelligence: {label: Artificial Intelligence, from_points: 9}
    genius: {label: Genius, from_points: 12}
    extraterrestrial: {label: Extraterrestrial, from_points: 15}

values:
  lead: score - hephaestus.vp
  has_won: (distinction_total >= distinctions_needed) if mode is distinctions else lead > 0
  collection_vp: |
    let nth = position(difficulty, level)
    return count(inventions) * invention_vp[nth] + count(my_progress) * progress_vp[nth] + count(my_wealth) * wealth_vp[nth]
  distinctions_earned: every(distinction) where it.earned
  distinction_points: sum(award.points for award in distinctions_earned)
  distinction_total: distinction_points if distinctions_count_by_points else count(distinctions_earned)
  counts_for_distinctions: {takes: {tile: society_tile}, is: unbuilt_tiles_earn_distinctions or tile not in progress_track}
  solo_rank: highest(every(society_rank) where it.from_points <= distinction_points, it.from_points)

procedures:
  solo_scoring: |
    for bot in automata:
      as bot: gain collection_vp vp
    tell "{me} has {score} VP, and Hephaestus {hephaestus.vp}."
    if mode is distinctions:
      for award in distinctions_earned:
        tell "Distinction: {award} (+{award.points})."
      tell "{me} has {distinction_points} distinction points. Towards the win, that counts {distinction_total} of {distinctions_needed}."
      if solo_rank: tell "The society's rank: {solo_rank}."

display:
  hide: [shuffling]
  count: [action_deck]
