# The powers are in an annex that the rulebook's text lacks (SOL-G05). Only the two storage increases are known to exist.
stand_in: true

components:
  notch:
    day_1a:
      label: Day 1, larger hold
      text: Your storage grows by 1.
      row: day
      level: 1
      ability: {modify: storage, add: 1}
    day_1b:
      label: Day 1, supplies
      text: Gain 1 wood and 1 wheat.
      row: day
      level: 1
      when_filled: gain 1 wood + 1 wheat
    day_2a:
      label: Day 2, tailwind
      text: Extending a journey costs 1 resource less.
      row: day
      level: 2
      ability: {modify: journey_cost, subtract: 1 goods}
    day_2b:
      label: Day 2, market
      text: Gain any 2 resources.
      row: day
      level: 2
      when_filled: gain 2 goods
    day_3a:
      label: Day 3, renown
      text: At the end, 1 star for each day tile.
      row: day
      level: 3
      points: deliveries(day)
    day_3b:
      label: Day 3, reward
      text: Gain 4 stars.
      row: day
      level: 3
      when_filled: gain 4 star
    night_1a:
      label: Night 1, larger hold
      text: Your storage grows by 1.
      row: night
      level: 1
      ability: {modify: storage, add: 1}
    night_1b:
      label: Night 1, supplies
      text: Gain 1 stone and 1 water.
      row: night
      level: 1
      when_filled: gain 1 stone + 1 water
    night_2a:
      label: Night 2, patrons
      text: Each later delivery gives 1 star.
      row: night
      level: 2
      ability: {after: deliver, other_than_this: true, do: gain 1 star}
    night_2b:
      label: Night 2, market
      text: Gain any 2 resources.
      row: night
      level: 2
      when_filled: gain 2 goods
    night_3a:
      label: Night 3, renown
      text: At the end, 1 star for each night tile.
      row: night
      level: 3
      points: deliveries(night)
    night_3b:
      label: Night 3, reward
      text: Gain 4 stars.
      row: night
      level: 3
      when_filled: gain 4 star
