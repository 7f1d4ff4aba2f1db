# The artifacts that the rulebook describes. Their places, costs and points are in sheets/quest.artifact.csv.
components:
  quest:
    glowing_mushroom:
      label: Glowing Mushroom
      site: underground_garden
      text: Once a season, as your turn, pay 1 mana for a hero action with movement 3.
      ability:
        action: "Glowing Mushroom: pay 1 mana for a hero action with movement 3"
        group: hero_action
        limit: 1 per season
        do: |
          pay 1 mana
          take_hero_action(3)
    life_candle:
      label: Life Candle
      ability:
        action: "Life Candle: pay 1 mana for 6 hearts"
        group: healing
        any_time: true
        when: not during(combat) and heart < max_hearts
        limit: 1 per season
        do: |
          pay 1 mana
          gain 6 heart
    magic_chest:
      label: Magic Chest
      ability:
        action: "Magic Chest: pay 1 mana for 4 coins"
        any_time: true
        when: not during(final_production)
        limit: 1 per season
        do: |
          pay 1 mana
          gain 4 coin
    metal_hound:
      label: Metal Hound
      ability:
        action: "Metal Hound: pay 3 mana for any search token"
        any_time: true
        when: is_my_turn and not during(equip)
        limit: 1 per season
        do: |
          pay 3 mana
          choose site in search_spaces "Fetch which search token?" as "The one in {whereabouts(site)}"
          require site != space or not during(search) "Your hero is searching there."
          claim_token(token_at(site))
    warp_stone:
      label: Warp Stone
      ability:
        action: "Warp Stone: pay 1 mana for 4 more movement"
        any_time: true
        when: during(travel)
        do: |
          pay 1 mana
          steps_left += 4
    demon_trap:
      label: Demon Trap
      ability:
        action: "Demon Trap: pay 1 mana for a bottled demon"
        any_time: true
        when: not during(final_production)
        limit: 1 per season
        do: |
          pay 1 mana
          gain 1 bottled_demon
