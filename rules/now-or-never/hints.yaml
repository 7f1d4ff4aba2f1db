# What bots make of a position beyond its score, in hundredths of a point. These are estimates, and no part of the rules.

hints:
  production:
    help: Each season's goods pay for more buildings, and the last season's are the score.
    is: |
      let made = output
      let each_season = 200 * made.shell + 280 * (made.tool + made.bottled_demon + made.crystal) + 100 * made.coin
      return each_season * (seasons - season_number + 1)
  goods:
    help: A little under their price, so that they are sold in time to build.
    is: 90 * shell + 190 * (tool + bottled_demon + crystal) if season_number < seasons else 0
  coins_are_lost_at_the_end: -85 * coin if season_number == seasons else 0
  buildings: 130 * count(town.pieces) * (seasons - season_number + 2)
  villagers_without_a_home: 180 * min(count(unhoused), 3) * (seasons - season_number + 1)
  hearts: 50 * heart if arrows_left is not empty or season_number < seasons else 0
  experience_and_books: 12 * (experience + book) * (seasons - season_number)
  gear: |
    let strength = sum(slot.top.damage + slot.top.defense for slot in red_slots where slot is not empty)
    return (25 * strength + 50 * count(blue_slots)) * (seasons - season_number + 1)
  search_income: 100 * search_income * count(search_tokens) * (seasons - season_number + 1)
  still_in_the_season: 0 if me.passed else 40
