display:
  colours:
    wood: dark_orange3
    wheat: yellow3
    stone: grey70
    water: dodger_blue2
    star: gold1
    day: gold1
    night: medium_purple3
  symbols:
    {wood: wd, wheat: wh, stone: st, water: wa, star: "*", day: DAY, night: NGT, airship: "@",
     zero_double: 0a, zero_stone_wheat: 0b, zero_wood_water: 0c,
     one_single: 1a, one_wood: 1b, one_wheat: 1c, one_stone: 1d, one_water: 1e,
     two_wood: 2a, two_wheat: 2b, two_stone: 2c, two_water: 2d}
  count: [discard, deck]
  hide: [strips, is_flipped, row, level]

  # The rest is for the browser.
  tints:
    {wood: "#a9713c", wheat: "#e3bd3a", stone: "#a5a8ab", water: "#3c86cf", star: "#f0b429", stars: "#f0b429",
     day: "#f3cf62", night: "#5d5aa8", dawn: "#f0a6a0", dusk: "#c9784f",
     sky: "#cfe5f2", airship: "#c8553d", goods: "#ffffff"}
  icons:
    {wood: log, wheat: grain, stone: mountain, water: drop, star: star, stars: star, day: sun, night: moon,
     dawn: sun, dusk: moon, airship: ship}
  shapes: {notch: tile}
  rows: {sky: strips}
  sides:
    strip: {flipped: is_flipped, front: [front_light, front, front_cities], back: [back_light, back, back_cities]}
  fold: [value]
  sizes: {sky: [104, 72]}
  layout:
    table: [[sky], [display, delivery_piles]]
    player: [[hand, deck, discard, delivered], [free_notches, filled_notches]]
