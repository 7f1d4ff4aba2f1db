# The heroes and the abilities that the rulebook describes. Their numbers, and the other abilities, are in sheets/.

state:
  is_armored: {start: false, resets: turn}

components:
  hero:
    halia:
      label: Halia
      text: "Strange Luck: pay 1 mana to reroll a die."
      abilities:
        strange_luck:
          action: "Strange Luck: reroll for 1 mana"
          group: rerolls
          do: |
            pay 1 mana
            throw_die
    marklun:
      label: Marklun
      text: "Haste: pay 1 mana for 2 more movement."
      abilities:
        haste:
          action: "Haste: pay 1 mana for 2 more movement"
          any_time: true
          when: during(travel)
          do: |
            pay 1 mana
            steps_left += 2
    namal:
      label: Namal
      text: "Armored: pay 1 mana to slip past enemies unhurt for the turn."
      abilities:
        armored:
          action: "Armored: pay 1 mana to slip past enemies unhurt this turn"
          any_time: true
          when: during(travel) and not is_armored
          do: |
            pay 1 mana
            is_armored = true
        still_armored: {modify: slip_loss, when: is_armored, set: 0}
    zeik:
      label: Zeik
      text: "Second Sight: once a season, pay 1 mana to draw a quest."
      abilities:
        second_sight:
          action: "Second Sight: pay 1 mana to draw a quest"
          any_time: true
          when: is_my_turn
          limit: 1 per season
          do: |
            pay 1 mana
            draw_quests(1, 1)

  printed_attack:
    namal_1: {label: Hammer Blow, hero: namal, face: 1, damage: 2, boost_cost: 1, boost_damage: 1, stand_in: [label]}

  ability_token:
    dark_flame: {label: Dark Flame, hero: halia, colour: red, level: 1, damage: 3, boost_cost: 1, boost_damage: 2}
    ash_slash: {label: Ash Slash, hero: halia, colour: red, level: 2}
    leadership:
      label: Leadership
      text: Recruiting costs 1 coin less.
      hero: halia
      ability: {modify: recruiting_fee, subtract: 1}
    megasiphon:
      label: Megasiphon
      text: Pay a bottled demon for 4 mana.
      hero: marklun
      ability:
        action: "Megasiphon: pay a bottled demon for 4 mana"
        any_time: true
        when: is_my_turn and mana < max_mana
        do: |
          pay 1 bottled_demon
          gain 4 mana
      abilities:
        reserve: {modify: mana_at_hand, add: 4 * bottled_demon}
    research:
      label: Research
      text: Pay 3 mana for a book.
      hero: marklun
      ability:
        action: "Research: pay 3 mana for a book"
        any_time: true
        when: is_my_turn
        do: |
          pay 3 mana
          gain 1 book
    gravity_sphere:
      label: Gravity Sphere
      text: Pay 1 mana to add a die roll to your damage, as often as you like.
      hero: marklun
      ability:
        before: exchange_blows
        when: needs_damage
        do: |
          while needs_damage:
            may "{standing} Pay 1 mana for a die of the Gravity Sphere?":
              pay 1 mana
              dealt += roll_die
            else: stop
    self_repair:
      label: Self-Repair
      text: Once a season, outside a fight, pay a tool for 7 hearts.
      hero: namal
      ability:
        action: "Self-Repair: pay a tool for 7 hearts"
        group: healing
        any_time: true
        when: is_my_turn and not during(combat) and heart < max_hearts
        limit: 1 per season
        do: |
          pay 1 tool
          gain 7 heart
    resistance:
      label: Resistance
      text: Lose 1 heart less in each search and story choice.
      hero: zeik
      abilities:
        search: {modify: search_loss, subtract: 1, at_least: 0}
