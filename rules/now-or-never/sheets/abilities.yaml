# Invented rules for cards whose effect the rulebook does not give (NON-G11, NON-G19, NON-G20).
# Their rows in the sheets mark them as stand-ins.

components:
  ability_token:
    rock_shield:
      text: Once a round, pay 1 mana for 3 defense.
      ability:
        before: exchange_blows
        when: needs_defense
        optional: true
        do: |
          pay 1 mana
          blocked += 3
    fortune:
      text: Gain 2 coins when you defeat an enemy on the map.
      ability: {after: fight, do: gain 2 coin}
    haggling:
      text: Equipment costs 2 coins less.
      ability: {modify: equipment_price, subtract: 2, at_least: 0}
    salvage:
      text: Gain a tool when you take a search token.
      ability: {after: claim_token, do: gain 1 tool}

  quest:
    pack_snail:
      ability: {modify: movement_bonus, add: 1}
    herb_garden:
      ability: {after: produce, do: gain 2 heart}
    thunder_horn:
      ability:
        before: exchange_blows
        when: needs_damage
        optional: true
        do: |
          pay 1 mana
          dealt += 3
    mirror_charm:
      ability:
        before: exchange_blows
        when: needs_defense
        optional: true
        do: |
          pay 1 mana
          blocked += 2
    tinker_kit:
      ability:
        action: "Tinker Kit: pay 1 mana for a tool"
        any_time: true
        when: is_my_turn
        limit: 1 per season
        do: |
          pay 1 mana
          gain 1 tool
    seed_crystal:
      ability:
        action: "Seed Crystal: pay 2 mana for a crystal"
        any_time: true
        when: is_my_turn
        limit: 1 per season
        do: |
          pay 2 mana
          gain 1 crystal
    tide_bell:
      ability:
        action: "Tide Bell: pay 1 mana for 2 shells"
        any_time: true
        when: is_my_turn
        limit: 1 per season
        do: |
          pay 1 mana
          gain 2 shell
    dream_lens:
      ability:
        action: "Dream Lens: pay 1 mana for 1 XP"
        any_time: true
        when: is_my_turn
        limit: 1 per season
        do: |
          pay 1 mana
          gain 1 experience
    signal_lamp:
      ability:
        action: "Signal Lamp: pay 3 mana for a villager"
        any_time: true
        when: is_my_turn
        limit: 1 per season
        do: |
          pay 3 mana
          gain_villagers(1)
