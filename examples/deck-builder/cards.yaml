components:
  card:
    penny: {sort: money, price: 0, worth: 1, copies: 7 * player_count + 10}
    florin: {sort: money, price: 3, worth: 2, copies: 10 * player_count}
    ducat: {sort: money, price: 6, worth: 3, copies: 8 * player_count}

    cottage: {sort: land, price: 2, points: 1, copies: 3 * player_count + land_pile}
    farm: {sort: land, price: 5, points: 3, copies: land_pile}
    castle: {sort: land, price: 8, points: 6, copies: land_pile}

    rats: {sort: nuisance, price: 0, points: -1, copies: 6 * (player_count - 1)}

    tinker:
      sort: folk
      price: 2
      copies: folk_pile
      text: You may scrap a card from your hand, for 1 coin and half its price.
      when_played: |
        may choose card in hand "Scrap which card?":
          move card to scrapheap
          gain 1 + card.price / 2 coins
    crier:
      sort: folk
      price: 3
      copies: folk_pile
      text: Gain 2 plays, 1 buy and 1 coin.
      when_played: gain 2 plays, 1 buys, 1 coins
    watchman:
      sort: folk
      price: 3
      copies: folk_pile
      text: Draw a card. While this is in play, land costs 1 less. From your hand, you may show it to escape an attack.
      when_played: draw_cards(1)
      abilities:
        patrol: {modify: buy_cards.price, when: card.sort is land, subtract: 1 coins}
        alarm:
          instead: attack.blow
          optional: true
          active_in: [hand]
          do: tell "{me} escapes the attack."
    scribe:
      sort: folk
      price: 4
      copies: folk_pile
      text: Draw four cards, then put a card from your hand on your deck.
      when_played: |
        draw_cards(4)
        if hand is not empty:
          choose card in hand "Put which card on your deck?"
          move card to deck
    bargeman:
      sort: folk
      price: 4
      copies: folk_pile
      text: Gain 1 play. This goes away, and comes back into play at the start of your next turn with 3 coins.
      when_played: |
        gain 1 plays
        move self to away
        at start of my next turn:
          move self to played
          gain 3 coins
    bailiff:
      sort: folk
      price: 4
      copies: folk_pile
      text: Gain 2 coins. Attack. Each other player with five cards or more in hand discards one.
      when_played: |
        gain 2 coins
        attack:
          if count(hand) >= 5:
            choose card in hand "The bailiff calls. Discard which card?"
            move card to discards
    piper:
      sort: folk
      price: 5
      copies: folk_pile
      text: Gain 1 play and 1 coin. Attack. Each other player takes rats from the market.
      when_played: |
        gain 1 plays, 1 coins
        attack:
          move first(market where it is rats, 1) to discards
    mayor:
      sort: folk
      price: 5
      copies: folk_pile
      text: Draw a card and gain 1 play. This scores 1 for every three folk that you have.
      bonus: count(my_cards where it.sort is folk) / 3
      when_played: |
        draw_cards(1)
        gain 1 plays
