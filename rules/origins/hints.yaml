# What bots make of a position beyond its score, in hundredths of a point. These are estimates, and no part of the rules.

hints:
  resources: 60 * (min(stone, 6) + min(food, 6) + min(wisdom, 6)) + 30 * gold + 150 * superiority
  still_in_the_round: 0 if me.passed else 100
  growth:
    help: What pays off only in later rounds.
    is: |
      if game_is_over: return 0
      let people = 400 * bases + 550 * count(strategists) + 500 * count(seats)
      let buildings = 250 * count(city.pieces) + 200 * min(count(open_districts), 2)
      let faith = 80 * sum(marker_on(shrine).cell.x or 0 for shrine in temple) + 100 * count(zodiac)
      return people + buildings + faith + 60 * (army.cell.x or 0)
