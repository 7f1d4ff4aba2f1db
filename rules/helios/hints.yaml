# What bots make of a position beyond its score, in hundredths of a point. These are estimates, and no part of the rules.

hints:
  resources: 110 * min(any, 8)
  mana_for_characters: 60 * min(mana, 5) if round < rounds else 0
  room_to_produce: 50 * count(tokens) * (rounds - round + 1)
  sun_range: 25 * min(sun_range, 7) * (rounds - round + 1)
  temples_to_light: 50 * sum(temple_points(token) for token in tokens where token.temple) * (rounds - round + 1)
  characters_to_activate: sum(200 + 40 * one.rate * one.counts for one in characters where not one.active)
  towards_a_bonus_action: 10 * sum(count(section) * count(section) for section in sections)
