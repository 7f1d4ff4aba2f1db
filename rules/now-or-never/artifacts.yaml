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
        group: [anytime, healing]
        limit: 1 per season
        when: heart < max_hearts
        do: |
          pay 1 mana
          gain 6 heart
    magic_chest:
      label: Magic Chest
      ability:
        action: "Magic Chest: pay 1 mana for 4 coins"
        group: [anytime, selling]
        limit: 1 per season
        do: |
          pay 1 mana
          gain 4 coin
    metal_hound:
      label: Metal Hound
      ability:
        action: "Metal Hound: pay 3 mana for any search token"
        group: [own_turn, turn_end]
        limit: 1 per season
        do: |
          pay 3 mana
          choose site in search_spaces "Fetch the search token from which space?"
          claim_token(token_at(site))
    warp_stone:
      label: Warp Stone
      ability:
        before: step
        when: steps_left == 0
        optional: true
        do: |
          pay 1 mana
          steps_left += 4
    demon_trap:
      label: Demon Trap
      ability:
        action: "Demon Trap: pay 1 mana for a bottled demon"
        group: [anytime, selling]
        limit: 1 per season
        do: |
          pay 1 mana
          gain 1 bottled_demon
