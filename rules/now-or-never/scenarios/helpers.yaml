# Shared by all the Now or Never scenarios. The setup is random, so most of them begin with `clean` or `hero_at`.

state:
  seats_in_order: {type: list of number, start: "[]"}
  seasons_seen: {type: list of number, start: "[]"}
  asks_the_next_player: false

rules:
  # No rule of the game asks a player anything in another's turn, but an expansion might.
  ask_the_next_player:
    before: take_turns.turn
    when: asks_the_next_player
    do: |
      as next(me): wait "Go on?"
  note_each_turn:
    before: take_turns.turn
    do: |
      seats_in_order = seats_in_order + [seat(me)]
      seasons_seen = seasons_seen + [season_number]

values:
  # Every countable thing of mine but hearts and mana.
  wealth: coin coin, experience experience, shell shell, tool tool, bottled_demon bottled_demon, crystal crystal, book book
  spare_equipment: every(equipment) where it.owner is none
  enemies_left: map.pieces where it is enemy
  enemies_of_level:
    takes: {n: number}
    is: every(enemy) where it.level == n and it.cell
  enemy_of_level:
    takes: {n: number}
    is: first(enemies_of_level(n))
  tokens_left: map.pieces where it is search_token

procedures:
  # Nobody has a quest, everyone has 10 coins, the first seat starts, and the villager row holds only shell villagers.
  clean:
    do: |
      first_player = first(players)
      turn_order = players
      for player in players:
        as player:
          for card in hand: discard_quest(card)
          coin = 10
      set_villagers(first(every(villager) where it is shell_villager, 6))
  hero_at:
    takes: {where_to: map cell}
    do: |
      clean
      space = where_to
  set_villagers:
    takes: {people: list of villager}
    do: |
      move villager_row to villager_pile
      move people to villager_row
  set_equipment:
    takes: {goods_on_show: list of equipment}
    do: |
      for item in equipment_row: move item to equipment_piles[item.colour]
      move goods_on_show to equipment_row
  # My specialists are exactly these, from the left.
  staff:
    takes: {people: list of specialist}
    do: |
      remove specialists.pieces
      for n in 1..count(people): move people[n] to specialists[n]
  offer_recruit:
    takes: {person: travelling_specialist, slot: number}
    do: |
      move recruit_row[slot].top to specialist_pile
      move person to recruit_row[slot]
      fill recruit_row from specialist_pile
  put_token:
    takes: {face: search_token, spot: map cell}
    do: |
      if token_at(spot): move token_at(spot) to face.place
      move face to spot
  # My grid becomes:
  #   demon_lab       crystal_lab    workshop      building_hq  garden_house
  #   inn             library        market_hall   town_hall    school
  #   snail_building  shell_beach    pearl_house   smithy       toolmakers_home
  #   bottlery        demon_archive  crystal_mine  gem_study    infirmary
  lay_out_grid:
    do: |
      let tiles = building_grid.pieces
      remove tiles
      move first(tiles where it is demon_lab) to building_grid[1, 1]
      move first(tiles where it is crystal_lab) to building_grid[2, 1]
      move first(tiles where it is workshop) to building_grid[3, 1]
      move first(tiles where it is building_hq) to building_grid[4, 1]
      move first(tiles where it is garden_house) to building_grid[5, 1]
      move first(tiles where it is inn) to building_grid[1, 2]
      move first(tiles where it is library) to building_grid[2, 2]
      move first(tiles where it is market_hall) to building_grid[3, 2]
      move first(tiles where it is town_hall) to building_grid[4, 2]
      move first(tiles where it is school) to building_grid[5, 2]
      move first(tiles where it is snail_building) to building_grid[1, 3]
      move first(tiles where it is shell_beach) to building_grid[2, 3]
      move first(tiles where it is pearl_house) to building_grid[3, 3]
      move first(tiles where it is smithy) to building_grid[4, 3]
      move first(tiles where it is toolmakers_home) to building_grid[5, 3]
      move first(tiles where it is bottlery) to building_grid[1, 4]
      move first(tiles where it is demon_archive) to building_grid[2, 4]
      move first(tiles where it is crystal_mine) to building_grid[3, 4]
      move first(tiles where it is gem_study) to building_grid[4, 4]
      move first(tiles where it is infirmary) to building_grid[5, 4]
  # The row is filled with whichever tiles come first in the grid.
  fill_town_row:
    takes: {line: number}
    do: |
      for column in 1..4: move first(building_grid.pieces) to town[column, line]
  house_one_of_each:
    takes: {which: town_row}
    do: |
      move first(villager_pile where it is shell_villager) to housing[which]
      move first(villager_pile where it is tool_villager) to housing[which]
      move first(villager_pile where it is demon_villager) to housing[which]
      move first(villager_pile where it is crystal_villager) to housing[which]
