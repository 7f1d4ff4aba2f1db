format: 2
expansion:
  id: solo
  extends: now-or-never
  title: Solo mode
  summary: Play alone for a target score, while a bot run by nine cards takes things from under your nose.

patch:
  game.players: 1

add:
  phases.setup.steps.set_up_bot: {after: set_up_players}
  scoring.wins_if: score > best_score if best_score > 0 else score >= first_target
  display.count.solo_discards:
  display.hide.bot_has_attacked:

params:
  first_target: 100
  best_score: {value: 0, help: "Your best winning score so far, or 0 if you have not yet won."}
  bot_recruits_face_up: {value: true, help: "If false, its recruit arrives face down, as a player's does (NON-R63)."}
  bot_priority: {value: "[crystal, bottled_demon, tool, shell]", help: The villagers that the bot takes first.}

kinds:
  solo_card:
    fields:
      is_ignored: {type: truth formula, default: false, help: Another card is then drawn.}
      effect: effect

state:
  bot_has_attacked: {start: false, resets: season}

zones:
  solo_deck: {contains: solo_card, seen_by: nobody}
  solo_discards: {holds: solo_card}
  bot_villagers: {holds: villager}
  bot_pile: {label: "bot's tokens and cards", seen_by: nobody}

boards:
  bot_specialists: {shape: track, length: specialist_slots, holds: specialist, capacity: 1}

rules:
  bot_follows: {after: take_turns.turn, when: not me.passed, do: bot_turn}
  the_bots_turn_is_not_mine: {modify: is_my_turn, when: during(bot_turn), set: false}
  no_hand_to_hide: {restrict: play_quest.pick, to: it.site == location_here}
  hire_from_the_bot: {extend: pay_specialist.pick, with: bot_specialists.pieces}
  refresh_the_bot:
    after: refresh
    do: |
      reshuffle_solo_cards
      for card in bot_specialists.pieces:
        card.is_used = false

procedures:
  set_up_bot: |
    shuffle solo_deck
    deal_specialists(bot_specialists)
  reshuffle_solo_cards:
    quiet: true
    do: |
      move solo_discards to solo_deck
      shuffle solo_deck
  bot_turn: |
    draw 1 from solo_deck to solo_discards reshuffling solo_discards
    let card = top(solo_discards)
    if card.is_ignored: bot_turn
    else: card.effect
  bot_takes_villager: |
    for wanted in bot_priority:
      let person = first(villager_row where it.produces[wanted] > 0)
      if person:
        take_villager(person, bot_villagers)
        return
  bot_exhausts:
    takes: {cards: list of specialist}
    do: |
      let card = first(cards where not it.is_used)
      if card:
        card.is_used = true
        if card.owner == me: gain card.tax coin
