params:
  land_pile_size: 4
  players_without_bonus: {value: 2, help: "From the first player on, how many get no bonus resource."}

zones:
  land_supply: {contains: land_token}

phases:
  setup:
    steps: [lay_out_the_table, starting_lands, make_land_piles, bonus_resources]
  starting_lands:
    turns: {from: first_player}
    turn: |
      choose token in land_supply where it.may_start "Start with which land?"
      stock(token)
      move token to centre
      sun = first(board where it.sun_start)
  bonus_resources:
    turns:
      order: last(clockwise(first_player), player_count - players_without_bonus)
    turn: gain 1 any

procedures:
  lay_out_the_table: |
    choose starter in (players where first_seat == 0 or seat(it) == first_seat) "Who starts?" at random
    first_player = starter
    for pile in action_piles:
      shuffle pile
    deal_columns
  make_land_piles: |
    for pile in land_piles:
      move first(land_supply where it.colour == pile.key, land_pile_size) to pile
    move land_supply to extra_pile
    shuffle extra_pile
    turn_up_land
