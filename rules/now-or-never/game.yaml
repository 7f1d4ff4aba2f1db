format: 2
game:
  id: now-or-never
  title: Now or Never
  players: 2..4
  summary: Rebuild a town in six seasons, while your hero fights, searches and rescues the villagers who will live in it.
  credits: Ryan Laukat; published by Red Raven Games. This pack is unofficial.

params:
  seasons: 6

resources:
  coin: {}
  experience: {label: XP}
  heart: {max: max_hearts}
  mana: {max: max_mana}
  shell: {}
  tool: {}
  bottled_demon: {}
  crystal: {}
  book: {}
  good: {one_of: [shell, tool, bottled_demon, crystal]}

state:
  season_number: {start: 0, label: season}
  first_player: {type: player}
  turn_order: {type: list of player}

values:
  is_my_turn: during(take_turns.turn) and current_player == me

phases:
  game:
    steps: [season]
  season:
    repeat: {until: season_number >= seasons}
    do: |
      season_number += 1
      turn_order = clockwise(first_player)
    steps: [take_turns, production, final_production]
  take_turns:
    label: Turns
    turns: {order: turn_order, until_all_pass: for_good}
    actions: [specialist_action, hero_action, pass_turn]

actions:
  pass_turn:
    label: Pass for the rest of the season
    do: pass

invariants:
  nothing_is_owed: |
    all(held(me, what) >= 0 for what in [coin, experience, heart, mana, shell, tool, bottled_demon, crystal, book])
  hearts_and_mana_fit: heart <= max_hearts and mana <= max_mana
  no_building_is_lost: count(building_box + building_grid.pieces + town.pieces) * player_count == count(every(building))
  the_town_is_one_piece: |
    town.occupied is empty
    or count(reach(first(town.occupied), it.neighbours where it is not empty)) == count(town.occupied)
  no_row_is_overcrowded: all(spare_beds(row) >= 0 for row in town_row)
  no_villager_is_lost: not any(piece in box for piece in every(villager))
  the_villager_row_is_stocked: season_number == 0 or villager_row is not empty or villager_pile is empty
  no_quest_is_lost: not any(card in box for card in every(quest))
  a_red_slot_takes_one_token: all(count(slot) <= 2 for slot in red_slots)
  abilities_stay_with_their_hero: all(token.hero == my_hero for token in tokens where token is ability_token)
  hero_actions_are_limited: my_hero is none or count(arrows_left) <= count(my_hero.arrows)
