# Any-time actions. An action or a card joins the groups of the windows in which it can make a difference (NON-R01):
#
#   anytime        the start of a turn, and the last call before production
#   own_turn       the start of a turn
#   selling        coins are short for something on offer
#   healing        the move has stopped on something, or a roll is about to take the last hearts
#   rerolls        a die has been rolled
#   fighting       the roll of a combat round is settled
#   villager_pick  before each pick of a villager
#   new_villager   after the picks
#   turn_end       the end of a turn

params:
  refill_price: 2 experience
  orders_drawn: 2

kinds:
  sale:
    fields:
      goods: bundle
      coins: number
  market_sale: {parent: sale}
  quest_sale: {parent: sale, help: A sale that only a card allows.}
  order:
    fields:
      goods: bundle
      coins: number

zones:
  market: {contains: market_sale}
  quest_sales: {contains: quest_sale}
  order_stack: {contains: order, seen_by: nobody}
  drawn_orders: {per: player, holds: order}
  orders: {per: player, holds: order}
  fulfilled_orders: {per: player, holds: order}

values:
  sales: {is: market, returns: list of sale}
  proceeds:
    takes: {deal: sale}
    is: deal.coins

actions:
  sell:
    label: Sell goods
    group: [anytime, selling]
    when: good > 0
    do: |
      choose deal in sales "Sell what?"
      pay deal.goods
      gain proceeds(deal) coin
  house:
    label: House a villager
    group: [anytime, new_villager]
    do: |
      choose person in unhoused "House which villager?"
      lodge(person)
  fulfil_order:
    label: Fulfil an order
    group: [anytime, selling]
    do: |
      choose request in orders "Fulfil which order?"
      pay request.goods
      gain request.coins coin
      move request to fulfilled_orders
  refill_villagers:
    label: Pay XP to refill the villager row
    group: [anytime, villager_pick]
    when: count(villager_row) < villager_row_size and villager_pile is not empty
    do: |
      pay refill_price
      fill_villager_row
  buy_ability:
    label: Buy a hero ability
    group: [anytime, fighting]
    do: |
      choose token in unbought_abilities "Buy which ability?"
      let lower = tokens where it.colour == token.colour and it.level == token.level - 1
      require token.level == 1 or lower is not empty "It needs an ability of its colour that is one level lower."
      [cost] pay token.cost experience
      equip(token)

procedures:
  raise_coins:
    takes: {price: number}
    do: |
      if coin < price: window selling "You have {coin} coins, and may need {price}. Raise some first?"
  draw_orders: |
    draw orders_drawn from order_stack to drawn_orders
    if drawn_orders is not empty:
      choose request in drawn_orders "Keep which order?"
      move request to orders
      move drawn_orders to bottom of order_stack
