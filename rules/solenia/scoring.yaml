params:
  pair_stars: {value: [1, 2, 3, 4], help: "For the first pair of a day and a night tile, the second, and so on."}
  goods_per_star: 2

values:
  deliveries:
    takes: {time: time}
    is: count(delivered where it.time == time)

scoring:
  lines:
    stars: {label: Stars gained in play, is: star}
    tiles: {label: Delivery tiles, is: sum(tile.stars for tile in delivered)}
    pairs:
      label: Day and night pairs
      is: sum(first(pair_stars, min(deliveries(day), deliveries(night))))
    leftovers: {label: Resources left, is: goods / goods_per_star}
