# The bot's cards. How many there are of each, and the die's table, are in sheets/.
components:
  solo_card:
    bot_search:
      label: Search
      text: The bot takes the search token nearest to your hero.
      effect: |
        if search_spaces is not empty:
          let nearest = min(distance(space, site) for site in search_spaces)
          let closest = search_spaces where distance(space, it) == nearest
          choose site in closest "Which search token does the bot take?" as "The one in {whereabouts(site)}"
          move token_at(site) to bot_pile
    bot_recruit:
      label: Recruit
      text: The bot takes the leftmost specialist of the row.
      effect: |
        if recruit_row.pieces is not empty:
          let card = first(recruit_row.pieces)
          take_specialist(card, bot_specialists)
          card.is_used = not bot_recruits_face_up
          fill_recruit_row
    bot_attack:
      label: Attack
      text: Once a season, the bot defeats an enemy of the lowest level and takes its villagers.
      is_ignored: bot_has_attacked
      effect: |
        bot_has_attacked = true
        let foe = lowest(every(enemy) where it.cell is not none, it.level)
        if foe:
          remove foe
          repeat foe.villagers times: bot_takes_villager
    bot_roll:
      label: Roll a die
      text: The bot takes an order or some quests.
      effect: |
        let face = roll(die_faces)
        draw bot_orders[face] from order_stack to bot_pile
        for tier in bot_quests[face]:
          draw 1 from quest_decks[tier] to bot_pile reshuffling quest_discards[tier]
    bot_exhaust_own:
      label: Exhaust (the bot's)
      text: The bot turns its leftmost face-up specialist face down.
      effect: bot_exhausts(bot_specialists.pieces)
    bot_exhaust_yours:
      label: Exhaust (yours)
      text: The bot turns your leftmost face-up specialist face down, and you gain its tax.
      effect: bot_exhausts(specialists.pieces)
