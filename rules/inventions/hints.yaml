# What bots make of a position beyond its score, in hundredths of a point. These are estimates, and no part of the rules.

hints:
  citizens_at_home: 15 * count(available) * (last_era - era)
  citizens_in_regions: 10 * count(mine(map.pieces)) * (last_era - era)
  influence: 10 * influence * (last_era - era)
  ideas_presented:
    help: A presenter scores when the invention is shared.
    is: |
      let presented = map where mine(it.presenters) is not empty and it.card_slot is not empty
      return sum((70 if has_invention(region) else 45) * card_in(region).era * count(region.presenters) for region in presented)
  inventions_to_share: 120 * count(map where mine(it.inventors) is not empty)
  inventions: 30 * count(inventions) * (last_era - era)
  tiles_built: 50 * count(progress_grid.pieces) * (last_era - era)
  tiles_to_build: 80 * count(progress_track)
  own_era: 40 * (own_era or 0) * (last_era - era)
