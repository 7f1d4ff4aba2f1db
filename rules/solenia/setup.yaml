params:
  night_comes_first: {value: true, help: "Otherwise the strips start as day, day, dusk, night, night."}
  starting_goods: {value: "[0 goods, 0 goods, 1 wood, 1 stone]", help: By seat.}

phases:
  setup:
    steps: [lay_out_the_table, deal_hands]
  deal_hands:
    turn: |
      shuffle deck
      gain starting_goods[seat(me)]
      draw hand_size from deck to hand

procedures:
  lay_out_the_table: |
    for strip in strips:
      strip.is_flipped = not night_comes_first
    show_strips
    airship = home
    for pile in delivery_piles:
      shuffle pile
      draw display_size from pile to display[pile.key]
