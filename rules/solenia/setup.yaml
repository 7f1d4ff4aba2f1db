params:
  night_comes_first: {value: true, help: "Otherwise the strips start as day, day, dusk, night, night."}
  starting_goods: {value: "[0 goods, 0 goods, 1 wood, 1 stone]", help: From the first player on.}

phases:
  setup: {steps: [lay_out_the_table, deal_hands]}
  deal_hands:
    turns: {from: first_player}
    turn: |
      shuffle deck
      gain starting_goods[position(me, clockwise(first_player))]
      draw hand_size from deck to hand

procedures:
  lay_out_the_table: |
    choose starter in (players where first_seat == 0 or seat(it) == first_seat) "Who starts?" at random
    first_player = starter
    lay_strips
    airship = home
    for pile in delivery_piles:
      shuffle pile
      draw display_size from pile to display[pile.key]
  lay_strips:
    help: The strips come with their day faces up. The dawn goes in the middle, and one end is turned to night.
    quiet: true
    do: |
      shuffle strips
      move inserted(strips where it.light is day, 3, first(strips where it.light is dawn)) to strips
      for strip in (first(strips, 2) if night_comes_first else last(strips, 3)): flip strip
      show_strips
