# Shared by all the Helios scenarios. Unless a scenario says otherwise, there are two players, and each has a brown land
# with 1 brown on the centre, 1 mana, a sun range of 2 and the sun on 1,-1.

state:
  turns_taken: {per: player, start: 0}
  rounds_led: {per: player, start: 0}
  seats_in_order: {type: list of number, start: "[]"}

rules:
  note_each_turn:
    before: action_turns.turn
    do: |
      turns_taken += 1
      seats_in_order = seats_in_order + [seat(me)]
  note_each_first_player:
    before: action_phase
    do: first_player.rounds_led += 1

values:
  goods: sum(token.resources for token in tokens)
  tiles_on_offer: sum(count(columns[type]) for type in action_type)
  tiles_discarded: sum(count(discards[type]) for type in action_type)
  tiles_kept: count(sections[red]) + count(sections[blue]) + count(sections[yellow])
  holds_just_its_own:
    takes: {token: land_token}
    is: |
      token.resources == (1 brown if token is brown_land else 1 grey if token is grey_land else
        1 green if token is green_land else 1 blue if token is blue_land else 1 black)

procedures:
  # Empty land tokens, of whatever colour.
  lay:
    takes: {sites: list of cell}
    do: |
      for site in sites: move top(extra_pile) to site
  lay_land:
    takes: {shade: land_colour, site: cell}
    do: move top(land_piles[shade]) to site
  lay_bonus:
    takes: {copies: list of bonus_token, site: cell}
    do: move first(copies) to site
  put_temples:
    takes: {sites: list of cell}
    do: |
      for site in sites:
        lose site.top.resources from site.top
        site.top.temple = true
  put_sun:
    takes: {site: board cell}
    do: sun = site
  empty_the_centre:
    do: lose centre.top.resources from centre.top

  # Five lands, one of each colour, which hold exactly these resources: brown on 0,0, grey on 1,0, green on 0,1, blue on
  # -1,1 and black on -1,0.
  holding:
    takes: {wanted: bundle}
    do: |
      lay_land(grey, board[1, 0])
      lay_land(green, board[0, 1])
      lay_land(blue, board[-1, 1])
      lay_land(black, board[-1, 0])
      centre.top.brown = wanted.brown
      board[1, 0].top.grey = wanted.grey
      board[0, 1].top.green = wanted.green
      board[-1, 1].top.blue = wanted.blue
      board[-1, 0].top.black = wanted.black
  holding_one_of_each:
    do: holding((1 brown, 1 grey, 1 green, 1 blue, 1 black))

  # Characters handed over without their costs or immediate gains.
  give_inactive:
    takes: {who: character}
    do: move who to characters
  give_active:
    takes: {who: character}
    do: |
      move who to characters
      who.active = true

  # One of these tiles becomes the one that can be taken from its column.
  offer_tile:
    takes: {copies: list of action_tile}
    do: |
      let tile = first(copies where it.owner is none)
      move tile to columns[tile.action]
  keep_three_red_tiles:
    do: move first(every(action_tile) where it is red_create_land, 3) to sections[red]
  discard_the_columns:
    do: |
      for type in action_type: move columns[type] to discards[type]

  # The layouts of HEL-R10: (b) has a bay at 1,-1; (c) makes it a dead end; (d) has a pocket behind the neck 2,-2.
  lay_the_bay:
    do: lay([board[0, -1], board[1, 0], board[2, -1]])
  lay_the_dead_end:
    do: lay([board[0, -1], board[1, 0], board[2, -1], board[2, -2]])
  lay_the_pocket:
    do: lay([board[0, -1], board[1, -2], board[1, 0], board[2, 0], board[3, -1], board[3, -2]])
  # A dead end of two cells, 1,-1 and 1,-2, which opens on 1,-3.
  lay_the_tunnel:
    do: |
      lay_the_dead_end
      lay([board[0, -2], board[2, -3]])
  # A hook over the revolution line. The orbit goes -1,0 then 0,-1 then 0,-2 then -1,-2 then -1,-3 then 0,-4.
  lay_the_hook:
    do: |
      put_sun(board[-1, 0])
      lay([board[1, -1], board[1, -2], board[1, -3], board[0, -3]])

scenarios: []
