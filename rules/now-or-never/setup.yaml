params:
  first_seat: {value: 0, in_scenarios: 1, help: "The seat of whoever last won a game, who starts. With 0, it is drawn."}
  starting_coins: 17
  seat_coins: {value: [0, 1, 1, 2], help: Extra coins by place in the first season's order.}
  enemies_per_level: player_count
  top_level: 9
  top_level_enemies: 1 if player_count <= 2 else 2
  opening_draw: {value: [6, 1, 1], help: "Basic, artifact and advanced quests."}
  opening_hand: 4

zones:
  location_box: {contains: location}
  enemy_box: {contains: enemy}
  search_box: {contains: search_token, seen_by: nobody}
  starter_box: {contains: starting_specialist}
  hero_box: {contains: hero}
  gear_box: {contains: [printed_attack, ability_token]}
  building_box: {per: player, contains: building}

phases:
  setup:
    steps: [choose_first_player, set_up_map, set_up_supplies, set_up_players, choose_heroes, choose_quests]
  set_up_players: {turns: {from: first_player}, turn: set_up_player}
  choose_heroes: {turns: {from: first_player}, turn: choose_hero}
  choose_quests:
    turns: {from: first_player}
    turn: |
      for tier in quest_tier:
        draw opening_draw[position(tier, quest_tier)] from quest_decks[tier] to drawn_quests
      keep_quests(opening_hand)

procedures:
  choose_first_player: |
    choose starter in (players where first_seat == 0 or seat(it) == first_seat) "Who starts?" at random
    first_player = starter
  set_up_map:
    quiet: true
    do: |
      for site in location_box where it.home_x is not none:
        move site to map[site.home_x, site.home_y]
      shuffle location_box
      shuffle search_box
      for site in map:
        if site.scroll: draw 1 from location_box to site
        if site.letter is not none: draw 1 from search_box to site
        let enemies = top_level_enemies if site.enemy_level == top_level else enemies_per_level
        move first(enemy_box where it.level == site.enemy_level, enemies) to site
      remove enemy_box
  set_up_supplies:
    quiet: true
    do: |
      shuffle order_stack
      shuffle villager_pile
      fill_villager_row
      for shade in colour:
        shuffle equipment_piles[shade]
        fill_equipment_row(shade)
      for deck in quest_decks: shuffle deck
      shuffle specialist_pile
      fill_recruit_row
  set_up_player:
    quiet: true
    do: |
      deal_specialists(specialists)
      gain starting_coins + seat_coins[position(me, clockwise(first_player))] coin
      space = first(every(location) where it.heroes_start).cell
  deal_specialists:
    takes: {slots: list of cell}
    do: |
      for wanted in [builder, healer]:
        choose card in starter_box where it.job == wanted "Starting {wanted}" at random
        move card to first(slots where it is empty)
  choose_hero: |
    [pick] choose picked in hero_box "Play which hero?"
    set_up_hero(picked)
  set_up_hero:
    quiet: true
    takes: {picked: hero}
    do: |
      move picked to hero_board
      for token in gear_box where it.hero == picked:
        move token to (red_slots[token.face] if token is printed_attack else unbought_abilities)
      heart = max_hearts
      mana = max_mana
      arrows_left = picked.arrows
      shuffle building_box
      fill building_grid from building_box
