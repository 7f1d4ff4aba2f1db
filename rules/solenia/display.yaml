display:
  colours:
    {wood: dark_orange3, wheat: yellow3, stone: grey70, water: dodger_blue2, star: gold1, day: gold1, night: medium_purple3,
     wood_island: dark_orange3, wheat_island: yellow3, stone_island: grey70, water_island: dodger_blue2,
     day_city: gold1, night_city: medium_purple3}
  symbols:
    {wood_island: wd, wheat_island: wh, stone_island: st, water_island: wa, day_city: DAY, night_city: NGT, airship: "@",
     zero_double: 0a, zero_stone_wheat: 0b, zero_wood_water: 0c,
     one_single: 1a, one_wood: 1b, one_wheat: 1c, one_stone: 1d, one_water: 1e,
     two_wood: 2a, two_wheat: 2b, two_stone: 2c, two_water: 2d}
  count: [discard, deck]
  hide: [strips, face, row, level]

  # The rest is for the browser.
  tints:
    {wood: "#a9713c", wheat: "#e3bd3a", stone: "#a5a8ab", water: "#3c86cf", star: "#f0b429", stars: "#f0b429",
     day: "#f3cf62", night: "#5d5aa8", dawn: "#f0a6a0", dusk: "#c9784f",
     wood_island: "#a9713c", wheat_island: "#e3bd3a", stone_island: "#a5a8ab", water_island: "#3c86cf",
     day_city: "#f3cf62", night_city: "#5d5aa8", sky: "#cfe5f2", airship: "#c8553d", goods: "#ffffff"}
  icons:
    {wood: log, wheat: grain, stone: mountain, water: drop, star: star, stars: star, day: sun, night: moon,
     dawn: sun, dusk: moon, airship: ship, day_city: sun, night_city: moon,
     wood_island: log, wheat_island: grain, stone_island: mountain, water_island: drop}
  shapes: {notch: tile}
  rows: {sky: strips}
  fold: [value]
  sizes: {sky: [104, 72]}
  layout:
    table: [[sky], [display, delivery_piles]]
    player: [[hand, deck, discard, delivered], [free_notches, filled_notches]]

  # The sizes and the layout of the pieces. The strips are the board.
  faces:
    strip: {size: [225, 56]}
    sky: {size: [45, 56], print: false}
    delivery_tile: {size: tile, corner: [stars], middle: [cost]}
    airship_card: {size: [43, 43], corner: [value]}
