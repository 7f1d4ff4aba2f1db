params:
  search_income: {value: 1, help: Coins for each kept search token.}

phases:
  production:
    when: season_number < seasons
    turns: {order: turn_order}
    turn: |
      produce
      refresh
  final_production:
    when: season_number >= seasons
    turns: {order: turn_order}
    turn: |
      for what in [coin, shell, tool, bottled_demon, crystal]: lose held(me, what) what
      for card in hand: discard_quest(card)
      remove orders
      produce
      final_sale

values:
  output:
    help: What my housed villagers and my buildings make.
    is: sum(person.produces for person in flatten(housing)) + sum(tile.produces for tile in town.pieces)
  most_sales:
    help: How often my goods allow a sale.
    takes: {deal: sale}
    is: min(held(me, what) / deal.goods[what] for what in good where deal.goods[what] > 0)

procedures:
  produce: gain output + search_income * count(search_tokens) coin
  refresh: |
    gain (max_mana - mana) mana
    arrows_left = my_hero.arrows
    for card in specialists.pieces: card.is_used = false
  final_sale: |
    best by coin:
      for deal in ranked(sales, count(it.goods)):
        # The single sales come last, and take all that is left.
        let most = most_sales(deal)
        choose n in (most if count(deal.goods) == 1 else 0)..most
        pay n * deal.goods
        gain n * proceeds(deal) coin
