format: 2
game:
  id: deck-builder
  title: Market Town
  players: 2..4
  summary: Buy better cards for your deck, until it can pay for castles.
  credits: Made as an example of Rulewright.

params:
  rounds: {value: 25, help: The most rounds that a game can last.}
  hand_size: {value: 5, help: How many cards are drawn for each turn.}
  land_pile: {value: 8 if player_count == 2 else 12, help: How many of each land card are for sale.}
  folk_pile: {value: 6, help: How many of each folk card are for sale.}

enums:
  sort: [money, land, folk, nuisance]

resources:
  plays: {start: 1}
  buys: {start: 1}
  coins: {}

state:
  round: 0

kinds:
  card:
    active_in: [played]
    fields:
      sort: sort
      price: number
      worth: {type: number, default: 0}
      points: {type: number, default: 0}
      bonus: {type: number formula, default: 0}
      when_played: effect

zones:
  market: {contains: card}
  scrapheap: {holds: card}
  deck: {per: player, contains: [7 penny, 3 cottage], holds: card, seen_by: nobody}
  hand: {per: player, holds: card, seen_by: owner}
  played: {per: player, holds: card}
  away: {per: player, holds: card}
  discards: {per: player, holds: card}

values:
  my_cards: deck + hand + played + away + discards
  sold_out: distinct(card.id for card in every(card)) - distinct(card.id for card in market)
  is_over: not any(card is castle for card in market) or count(sold_out) >= 3

procedures:
  draw_cards:
    takes: {n: number}
    do: draw n from deck to hand reshuffling discards
  attack:
    takes: {harm: effect}
    do: |
      for victim in others:
        as victim:
          [blow] harm
  play_folk:
    do: |
      while plays > 0 and any(card.sort is folk for card in hand):
        may choose card in hand where it.sort is folk "Play which card?":
          pay 1 plays
          move card to played
          card.when_played
        else "Go to market": stop
  play_money:
    do: |
      let purse = hand where it.sort is money
      move purse to played
      gain sum(card.worth for card in purse) coins
  buy_cards:
    do: |
      while buys > 0:
        may choose card in market "Buy which card? Coins: {coins}.":
          pay 1 buys
          [price] pay card.price coins
          move card to discards
        else "Buy nothing": stop
  clean_up:
    do: |
      move played + hand to discards
      draw_cards(hand_size)
      start_afresh
  start_afresh:
    quiet: true
    do: |
      plays = 1
      buys = 1
      coins = 0

phases:
  setup:
    turn: |
      shuffle deck
      draw_cards(hand_size)
  game:
    repeat: {until: is_over or round == rounds}
    do: round += 1
    turn: |
      play_folk
      play_money
      buy_cards
      clean_up

scoring:
  lines:
    cards: {label: Points on cards, is: sum(card.points + card.bonus for card in my_cards)}
  tie_breaks:
    fewer_cards: -count(my_cards)

invariants:
  only_the_scrapheap_loses_cards: box is empty

hints:
  # Early on, a deck is worth more than the land in it.
  rich_deck: 700 * min(count(market where it is castle), rounds - round) * sum(card.worth for card in my_cards) / max(count(my_cards), 1)
  some_folk: 250 * min(count(my_cards where it.sort is folk), count(my_cards) / 8)

strategies:
  big-money:
    help: Buys only money and points.
    bot: random
    prefer:
      - less: count(my_cards where it.sort is folk or it.sort is nuisance)
      - more: count(my_cards where it is castle)
      - {more: count(my_cards where it is farm), when: count(market where it is castle) <= 4}
      - {more: count(my_cards where it is cottage), when: count(market where it is castle) <= 2}
      - more: sum(card.worth - 1 for card in my_cards where card.sort is money)
      - less: count(my_cards)
      # If it must discard, it keeps its money.
      - more: sum(card.worth for card in hand)

display:
  colours: {money: yellow, land: green, folk: cyan, nuisance: magenta}
  tints: {money: "#f0d77b", land: "#a9cf8b", folk: "#cfe0ee", nuisance: "#c3a3cf"}
  icons: {coins: coin, plays: bolt, buys: bag, money: coin, land: house, folk: pawn, nuisance: skull}
  groups: {market: sort}
  fold: [scrapheap, discards]
  count: [scrapheap, discards]
  show: [scrapheap, discards]
  unowned: [card]
