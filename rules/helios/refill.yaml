# Phase 3: refilling, and the bonus resources.

phases:
  refill_phase:
    label: "Phase 3: refill"
    when: round < rounds
    do: |
      for token in land_offer:
        discard_token(token)
      turn_up_land
      if round mod rounds_per_deal == 0:
        deal_columns
      first_player = next(first_player)
    steps: [bonus_resources]

procedures:
  turn_up_land: |
    for pile in land_piles + [extra_pile] where it is not empty:
      let token = top(pile)
      move token to land_offer
      stock(token)
