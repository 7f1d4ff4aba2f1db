params:
  draws_mix_decks: {value: true, help: "If false, all the quests of one draw come from one deck, while it lasts (NON-R24)."}

enums:
  quest_tier: [basic, artifact, advanced]

kinds:
  quest:
    fields:
      tier: quest_tier
      site: {type: location, label: played at}
      cost: {type: bundle, default: 0}
      condition: {type: truth formula, default: true}
      health: {type: number, default: 0, label: enemy health, help: Above 0 on a combat quest.}
      damage: {type: number, default: 0, label: enemy damage}
      reward: effect
      vp: {type: number, default: 0, label: VP}
      end_points: {type: number formula, default: 0}
    back: [tier]
    active_in: [played_quests]

zones:
  quest_decks: {by: quest_tier, contains: quest, seen_by: nobody}
  quest_discards: {by: quest_tier, holds: quest}
  drawn_quests: {per: player, holds: quest, seen_by: owner}
  hand: {per: player, holds: quest, seen_by: owner}
  played_quests: {per: player, holds: quest}

values:
  stocked_tiers: quest_tier where quest_decks[it] is not empty or quest_discards[it] is not empty

procedures:
  play_quest: |
    if location_here is none or hand is empty: return
    [pick] may choose card in hand "Play a quest for {location_here}?":
      require card.site == location_here "It is a quest for {card.site}."
      require card.condition "Its condition is not met."
      [cost] pay card.cost
      reveal card
      if card.health > 0:
        at end of turn:
          if card in hand: discard_quest(card)
        combat(card.health, card.damage)
      move card to played_quests
      card.reward
    else "Play no quest": return
  draw_quests:
    takes: {drawn: number, kept: number}
    do: |
      let at_a_time = 1 if draws_mix_decks else drawn
      repeat drawn / at_a_time times:
        if stocked_tiers is empty: stop
        choose tier in stocked_tiers "You draw {drawn} and keep {kept}. Draw from which deck?" as "The {tier} quests"
        draw at_a_time from quest_decks[tier] to (drawn_quests if kept < drawn else hand) reshuffling quest_discards[tier]
      if kept < drawn: keep_quests(kept)
  keep_quests:
    takes: {kept: number}
    do: |
      while count(drawn_quests) > kept:
        choose card in drawn_quests "Discard which quest? You keep {kept}."
        discard_quest(card)
      move drawn_quests to hand
  discard_quest:
    takes: {card: quest}
    do: move card to quest_discards[card.tier]
