params:
  first_seat: {value: 0, in_scenarios: 1, help: "Who starts; with 0, it is drawn."}
  citizens_per_colour: 5 + player_count
  speakers_in_play: player_count
  district_cards_in_play: 2 + player_count
  district_gold: 2
  base_floors: {value: 1, help: "Of each colour in the floor stock, before the district cards add theirs."}
  draft_dice_per_colour: 2

zones:
  draft: {holds: citizen}

phases:
  setup:
    do: |
      choose starter in (players where first_seat == 0 or seat(it) == first_seat) "Who starts?" at random
      first_player = starter
    steps: [set_up_sites, set_up_temples, set_up_market, set_up_offers, set_up_districts, found_cities, dice_draft]
  found_cities:
    turns: {from: first_player}
    turn: |
      for tile in starting_tiles: move tile to city[0, tile.start_row]
      for marker in markers:
        move marker to (temple_tracks[marker.temple][0] if marker is temple_marker else military[0])
  dice_draft:
    steps: [roll_the_draft, pick_dice, clear_the_draft]
  pick_dice:
    turns: {order: snake, from: first_player}
    turn: draft_die

procedures:
  set_up_sites: |
    for site in sites:
      choose tile in bonus_tiles "Which bonus tile goes to {site}?" at random
      move tile to site.bonus
  set_up_temples: |
    for shrine in temple:
      choose card in zodiac_deck "Which card goes to the {shrine} temple?" at random
      move card to temple_cards
      zodiac_card[shrine] = card
    remove zodiac_deck
  set_up_market: |
    for stack in stacks: shuffle stack
    let waiting = colour
    while waiting is not empty:
      choose shade in waiting "Which colour comes next in the market?" at random
      waiting -= [shade]
      refill_market(shade)
  set_up_offers: |
    for dice in supply:
      remove last(dice, count(dice) - citizens_per_colour)
      roll_citizen(top(dice))
    # Of equal values, the colour that lies lower in the market goes further left.
    let lowest_first = top(supply[tile.colour]) for tile in reversed(market.pieces)
    for die in ranked(lowest_first, -it.value):
      move die to first(citizen_offer where it is empty)
    for speaker in first(speaker_box, speakers_in_play):
      roll_speaker(speaker)
      move speaker to speaker_offer
    remove speaker_box
  set_up_districts: |
    repeat district_cards_in_play times:
      choose card in district_deck "Which district card is in play?" at random
      move card to district_cards
      card.gold = district_gold
    for shade in colour:
      floor_stock[shade] = base_floors + sum(count(card.towers where it == shade) for card in district_cards)
    remove district_deck
  roll_the_draft: |
    for dice in supply:
      for die in last(dice, draft_dice_per_colour):
        roll_citizen(die)
        move die to draft
  draft_die: |
    choose die in draft "Take which Citizen as a Strategist?"
    gain_die(die)
  clear_the_draft: |
    for die in draft: return_to_supply(die)
