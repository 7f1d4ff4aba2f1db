# Shared by the solo scenarios.

state:
  extra_points: 0
  bot_moved_in_my_turn: {type: list of truth}

rules:
  note_whose_turn: {before: solo_card.effect, do: "bot_moved_in_my_turn += [is_my_turn]"}
  score_the_extra_points: {modify: score.quests, add: extra_points}

procedures:
  solo_next:
    takes: {card: solo_card}
    do: |
      clean
      move card to solo_deck
  # The bot's specialists are exactly these, from the left.
  fill_bot:
    takes: {people: list of specialist}
    do: |
      remove bot_specialists.pieces
      for n in 1..count(people): move people[n] to bot_specialists[n]
  # The next season is the last, and passing in it scores this much.
  worth_at_the_end:
    takes: {total: number}
    do: |
      season_number = seasons - 1
      extra_points = total
