# The any-time actions. Each stands beside every decision of its player.

params:
  refill_price: 2 experience
  orders_drawn: 2
  combat_rolls_wait: {value: true, help: "If false, no roll in a fight waits for an ability to be bought (NON-R07)."}
  level_3_needs_its_colour: {value: true, help: "If false, a level 2 ability of either colour unlocks level 3 (NON-R33)."}

kinds:
  sale: {fields: {goods: bundle, coins: number}}
  market_sale: {parent: sale}
  quest_sale: {parent: sale, help: A sale that only a card allows.}
  order: {fields: {goods: bundle, coins: number}}

zones:
  market: {contains: market_sale}
  quest_sales: {contains: quest_sale}
  order_stack: {contains: order, seen_by: nobody}
  drawn_orders: {per: player, holds: order}
  orders: {per: player, holds: order}
  fulfilled_orders: {per: player, holds: order}

values:
  sales: {is: market, returns: list of sale}
  proceeds: {takes: {deal: sale}, is: deal.coins}
  coins_at_hand:
    help: A generous bound on what I could raise at once. I am not asked to buy what is beyond it.
    is: |
      if mana_at_hand > 0 and any(card.tier is artifact for card in played_quests): return unlimited
      let from_orders = sum(request.coins for request in orders where possible(pay request.goods))
      return coin + from_orders + sum(most_sales(deal) * proceeds(deal) for deal in sales)
  is_unlocked:
    takes: {token: ability_token}
    is: |
      let any_colour = token.level == 3 and not level_3_needs_its_colour
      return token.level == 1 or any(old.level == token.level - 1 and (any_colour or old.colour == token.colour) for old in tokens)

actions:
  sell:
    label: Sell goods
    any_time: true
    when: good > 0
    do: |
      choose deal in sales "Sell which goods?" as "Sell {deal.goods} for {proceeds(deal) coin}"
      pay deal.goods
      gain proceeds(deal) coin
  house:
    label: House a villager
    any_time: true
    do: |
      choose person in unhoused "House which villager?"
      lodge(person)
  fulfil_order:
    label: Fulfil an order
    any_time: true
    do: |
      choose request in orders "Fulfil which order?"
      pay request.goods
      gain request.coins coin
      move request to fulfilled_orders
  refill_villagers:
    label: Pay 2 XP to refill the villager row
    any_time: true
    when: count(villager_row) < villager_row_size and villager_pile is not empty
    do: |
      pay refill_price
      fill_villager_row
  buy_ability:
    label: Buy a hero ability
    any_time: true
    do: |
      choose token in unbought_abilities "Buy which ability?"
      require is_unlocked(token) "It needs an ability that is one level lower, of its colour."
      [cost] pay token.cost experience
      equip(token)

# Play waits where it would ask nothing, and an any-time action could change what comes next (NON-R02).
rules:
  wait_to_heal:
    before: suffer
    when: loss >= heart and (possible(act healing) or possible(buy_ability))
    do: wait "You are about to lose your last heart. You can still use or buy an ability."
  wait_to_buy_an_ability:
    after: roll_die
    when: combat_rolls_wait and caused_by(combat_round) and possible(buy_ability)
    do: wait "You rolled {result}. You can still buy an ability for this round."
  wait_to_refill:
    before: gain_villager
    when: count(distinct(person.id for person in villager_row)) == 1 and possible(refill_villagers)
    do: wait "You are about to take a {top(villager_row)}. You can refill the row first."
  wait_to_house:
    before: produce
    when: possible(house)
    do: wait "Your town is about to produce. You can still house a villager."
  wait_to_fulfil:
    after: take_turns
    when: season_number == seasons
    do: |
      for player in turn_order:
        as player:
          if possible(fulfil_order): wait "The final production will discard your orders. You can still fulfil one."

procedures:
  draw_orders: |
    draw orders_drawn from order_stack to drawn_orders
    if drawn_orders is not empty:
      choose request in drawn_orders "An order pays its coins and {order_vp} VP. Keep which?"
      move request to orders
      move drawn_orders to bottom of order_stack
