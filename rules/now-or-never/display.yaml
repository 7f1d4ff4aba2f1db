display:
  colours:
    coin: gold1
    coins: gold1
    price: gold1
    fee: gold1
    tax: gold1
    experience: green3
    heart: red3
    mana: dodger_blue2
    shell: pink1
    tool: grey70
    bottled_demon: dark_orange
    crystal: medium_purple1
    book: tan
    red: red3
    blue: dodger_blue2
    enemy: red3
    location: cyan
    search_token: yellow3
  symbols:
    space: "@"
    mountain: "^"
    search_token: "?"
    nomad_camp: Nom
    flying_casino: Cas
    wailing_caverns: Wai
    spirit_city: Spi
    forest_of_faces: For
    snail_caves: Sna
    hermit_hut: Her
    istreka: Ist
    underground_garden: Gar
    crystal_meteorite: Met
    monument: Mon
    scholars_tower: Sch
    miners_tower: Min
    ublo_tower: Ubl
    inn: Inn
    snail_building: Snl
  count: [quest_discards, fulfilled_orders, search_tokens]
  hide:
    [turn_order, origin, steps_left, is_engaged, die, enemy_health, enemy_damage, dealt, blocked, hearts_due, is_armored,
     building_box, enemy_box, location_box, search_box, gear_box, hero_box, starter_box, quest_sales,
     home_x, home_y, face, job, tier, letter, scroll, enemy_level]

  # The rest is for the browser.
  tints:
    {coin: "#f0b429", coins: "#f0b429", price: "#f0b429", fee: "#f0b429", tax: "#f0b429",
     experience: "#4f9d4a", heart: "#d1403a", health: "#d1403a", mana: "#3c86cf", shell: "#f2b5c4", tool: "#a5a8ab",
     bottled_demon: "#ea8a2e", crystal: "#9a73d4", book: "#b98d5c", books: "#b98d5c", good: "#ffffff", vp: "#f0b429",
     red: "#d1403a", blue: "#3c86cf", enemy: "#c4574e", location: "#7fc3c0", search_token: "#e9d27a",
     map: "#cfdcae", mountain: "#b5ab98", town: "#dfe3bd", building: "#d9b98a", specialist: "#8f78b8", quest: "#4f9d8a"}
  icons:
    {coin: coin, coins: coin, price: coin, fee: coin, tax: coin, experience: bolt, heart: heart,
     health: heart, mana: drop, shell: shell, tool: hammer, bottled_demon: flask, crystal: gem, book: book, books: book,
     vp: star, damage: sword, defense: shield, beds: house, mountain: mountain, space: pawn,
     enemy_health: skull, enemy_damage: sword, dealt: sword, blocked: shield, villagers: pawn,
     search_token: eye, villager: pawn}
  shapes: {location: tile, search_token: token, building: tile, printed_attack: tile, ability_token: tile,
           played_quests: chip, unbought_abilities: chip}
  passing: [[enemy_health, enemy_damage], [dealt, blocked]]
  fold: [heroes_start, level, goods, offer, reward, villagers, hero]
  sizes: {map: [103, 50], town: [78, 44], building_grid: [88, 44]}
  layout:
    table:
      - [map, market, villager_row, recruit_row, quest_decks, quest_discards, equipment_piles, specialist_pile,
         equipment_row]
    player:
      - [town, housing, unhoused, search_tokens, fulfilled_orders, orders, drawn_orders]
      - [hero_board, hand, drawn_quests, specialists, played_quests]
      - [building_grid, red_slots, blue_slots, unbought_abilities]

  # The sizes and the layout of the pieces.
  faces:
    sale: {size: tile}
    order: {size: tile}
    enemy: {size: tile}
    gear: {size: tile}
    printed_attack: {corner: [face]}
    specialist: {size: mini}
    search_token: {size: [36, 36], outline: round}
    villager: {size: [26, 26], outline: round}
    shell_villager: {colour: "#f2b5c4"}
    tool_villager: {colour: "#a5a8ab"}
    demon_villager: {colour: "#ea8a2e"}
    crystal_villager: {colour: "#9a73d4"}
    location: {size: [54, 54], omit: [reward]}
    map: {size: [54, 54], middle: [scroll, enemy_level, letter]}
    recruit_row: {print: false}
    specialists: {print: false}
    building_grid: {print: false}
