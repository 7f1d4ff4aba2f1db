# What bots make of a position beyond its score, in hundredths of a point. These are estimates, and no part of the rules.

hints:
  resources: 60 * (min(stone, 6) + min(food, 6) + min(wisdom, 6)) + 60 * gold + 150 * superiority
  still_in_the_round: 0 if me.passed else 100
  growth:
    help: What pays off only in later rounds.
    is: |
      if game_is_over: return 0
      let people = 400 * bases + 550 * count(strategists) + 500 * count(seats)
      let built = 500 * count(city.pieces) - 400 * count(farms) + 150 * min(count(open_districts), 2)
      let faith = 80 * sum(marker_on(shrine).cell.x or 0 for shrine in temple) + 100 * count(zodiac)
      let floors = 190 * sum(towers[shade] for shade in colour)
      return people + built + floors + faith + 60 * (army.cell.x or 0)
  patterns:
    help: Blocks of the city that have two or more of a district card's colours in place.
    is: |
      let worth = 0
      for corner in city.occupied - (die.district for die in seats):
        let colours = cell.top.colour for cell in block(corner, 2, 2)
        let placed = count(colours - [none])
        if placed >= 2 and count(district(corner)) - placed <= 1:
          for card in district_cards where matches(colours, it.pattern) or matches(it.pattern, colours):
            worth = max(worth, (600 if matches(colours, card.pattern) else 200) + 150 * card.gold)
      return worth
