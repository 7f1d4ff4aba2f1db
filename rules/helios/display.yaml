display:
  colours:
    brown: dark_orange3
    grey: grey70
    green: green3
    blue: dodger_blue2
    black: medium_purple3
    red: red3
    yellow: yellow3
    mana: red3
    sun: gold1
    revolution: gold1
    bonus_token: magenta
  symbols:
    any: An
    brown_land: Br
    grey_land: Gy
    green_land: Gn
    blue_land: Bl
    black_land: Bk
    bonus_free_cell: "*F"
    bonus_created_land: "*L"
    bonus_resource: "*R"
    bonus_temple: "*T"
    brown: br
    grey: gy
    green: gn
    blue: bl
    black: bk
    temple: "^"
    sun: SUN
    rim: "~"
    corner: C
    resource_cell: +r
    mana_field: +m
    revolution: "|"
  count: [discards, sections]
  landmarks: [board]
  hide:
    [sun_visit, has_revolved, sun_start, fits, action, colour, produces, may_start, land_supply,
     terrain, revolution]

  # The rest is for the browser.
  show: [sections, terrain, revolution]
  tints:
    {brown: "#a9713c", grey: "#a5a8ab", green: "#4f9d4a", blue: "#3c86cf", black: "#33323a", any: "#ffffff",
     red: "#d1403a", yellow: "#e9c53a", mana: "#d1403a", vp: "#f0b429", sun: "#ffc21a", bonus_token: "#e7c3e4",
     inner: "#efe3c2", rim: "#39456b", resource_cell: "#e2e6c3", mana_field: "#f1d3c3", revolution: "#d9c58c",
     building: "#c9a56a", character: "#8f78b8", action_tile: "#ffffff", price: "#d1403a", sun_range: "#ffc21a",
     sun_steps: "#ffc21a"}
  icons:
    {brown: cube, grey: cube, green: cube, blue: cube, black: cube, any: cube, mana: gem, vp: star, sun: sun,
     sun_range: sun, sun_steps: sun, price: gem, temple: portico, corner: star, revolution: flag, resource_cell: cube,
     mana_field: gem, create_land: hexagon, build: hammer, move_sun: sun, land_token: hexagon, bonus_token: star}
  shapes: {action_tile: token, land_token: token, bonus_token: tile, bonus_offer: chip}
  unowned: [action_tile]
  sizes: {board: [48, 41]}
  layout:
    table: [[columns, land_offer, land_piles, extra_pile, bonus_offer, character_offer, action_piles, discards]]
    player: [[board], [sections, city, characters, plans]]

  # The sizes and the layout of the pieces.
  faces:
    action_tile: {size: [30, 30], omit: [perform], back: {label: Action}}
    token: {size: [31, 31], outline: hex}
    land_token: {middle: [produces], back: {label: Land}}
    building: {size: mini}
    character: {corner: [price]}
    board: {middle: [sun_start]}
