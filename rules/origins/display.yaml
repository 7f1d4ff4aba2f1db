display:
  colours:
    red: red3
    purple: medium_purple1
    blue: dodger_blue2
    orange: dark_orange
    yellow: yellow3
    gold: gold1
    food: green3
    wisdom: cyan
    stone: grey70
    cost: grey70
    first_vp: green3
    later_vp: green3
  symbols: {farm: "##", red: /r, purple: /p, blue: /b, orange: /o, yellow: /y}
  count: [supply]
  landmarks: [city]
  hide:
    [highest, start_row, always_activates, upper_text, lower_text, number, scored_by, temple, dividers,
     newly_built, starting_tiles, markers, zodiac_deck, district_deck, bonus_tiles, speaker_box]

  # The rest is for the browser.
  show: [upper_text, lower_text]
  tints:
    {red: "#d1403a", purple: "#8a5cc0", blue: "#3c86cf", orange: "#ea8a2e", yellow: "#e9c53a", gold: "#f0b429",
     food: "#5fa845", wisdom: "#3fb4bd", price: "#3fb4bd", stone: "#a5a8ab", cost: "#a5a8ab", vp: "#f0b429",
     superiority: "#d1403a", basic: "#ffffff", farm: "#a9cb7d",
     forest: "#9cc58f", mountain: "#c9b59b", sea: "#9cc6e4", military: "#e6b9ad", zodiac: "#5d5aa8", speaker: "#e8e4da"}
  icons:
    {stone: cube, cost: cube, food: grain, wisdom: eye, price: eye, gold: coin, superiority: sword, vp: star,
     exchange: link, towers: tower, floor_stock: tower, farm: grain, palace: crown,
     archon: crown, army: shield, temple_marker: portico, mothership: ship}
  shapes: {site: card, archon: token, temple_marker: token, military_marker: token, bonus_tile: chip, stacks: chip, city: chip}
  dice: {die: value}
  patterns: {pattern: 2}
  visits: {visiting: sites}
  sizes: {city: [76, 40], military: [26, 40], temple_tracks: [35, 36], citizen_offer: [44, 44]}
  layout:
    table:
      - [sites, market, citizen_offer, speaker_offer, draft, supply, stacks]
      - [temple_tracks, military, district_cards, temple_cards]
    player: [[city], [ready, visiting, advisors, seats, zodiac, set_aside]]

  # The sizes and the layout of the pieces.
  faces:
    district_card: {size: mini}
    site: {middle: [upper_text, lower_text], omit: [upper, lower]}
    zodiac: {size: mini}
    bonus_tile: {size: tile}
    market: {size: [36, 45]}
    military: {middle: [dividers]}
