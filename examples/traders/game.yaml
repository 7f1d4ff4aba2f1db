format: 2
game:
  id: traders
  title: The Pepper Quay
  players: 2..4
  summary: Draft cargo, bid for ships, and barter for what your orders lack.
  credits: Made as an example of Rulewright.

params:
  seasons: {value: 3, help: How many seasons are played. There are cards for up to three.}
  hand_size: {value: 4, help: How many cargo cards each player is dealt in a season.}
  smuggler_price: {value: 4, help: The coins that the smuggler asks for one good.}

enums:
  leg: [outbound, homeward]

resources:
  coins: {start: 4}
  tea: {}
  silk: {}
  pepper: {}
  goods: {one_of: [tea, silk, pepper]}

state:
  round: 0
  harbourmaster: {type: player}
  bid: {per: player, start: 0, resets: season}

kinds:
  cargo:
    fields: {load: bundle, price: number}
  ship:
    faces: leg
    fields: {brings: bundle, points: number}
  order:
    fields: {wants: bundle, points: number}

zones:
  deck: {contains: cargo, seen_by: nobody}
  hand: {per: player, holds: cargo, seen_by: owner}
  unloaded: {holds: cargo}
  shipyard: {contains: ship, seen_by: nobody}
  for_sale: {holds: ship, capacity: 1}
  fleet: {per: player, holds: ship}
  post: {contains: order, seen_by: nobody}
  noticeboard: {holds: order, capacity: player_count + 1}
  filled: {per: player, holds: order}

values:
  lots: assortments(goods, 2) + (n coins for n in 1..3)

procedures:
  open_season:
    do: |
      round += 1
      draw player_count + 1 from post to noticeboard
      draw 1 from shipyard to for_sale
      for player in players: draw hand_size from deck to player.hand
  draft:
    do: |
      repeat hand_size times:
        simultaneously:
          choose card in hand "Take which cargo?"
          choose one of "Do what with it?":
            keep "Keep {card.load}": gain card.load
            sell "Sell it for {card.price} coins": gain card.price coins
          move card to unloaded
        if round mod 2 == 1: circulate player.hand for player in players
        else: circulate player.hand for player in reversed(players)
  auction:
    do: |
      simultaneously:
        choose amount in 0..coins "Bid how much for the {top(for_sale)}?"
        bid = amount
      as highest(clockwise(harbourmaster), it.bid):
        pay bid coins
        move for_sale to fleet
  sail:
    do: |
      for player in players:
        for ship in player.fleet:
          as player: gain ship.brings
          flip ship
  close_season:
    do: harbourmaster = next(harbourmaster)

actions:
  barter:
    label: Make an offer
    limit: 1 per turn
    group: talks
    do: |
      choose partner in others "Make an offer to whom?"
      bargain with partner up to 2 times:
        choose given in lots "Give what?"
        choose wanted in lots "Ask for what in return?"
        require given - wanted == given "Nothing may be on both sides of a deal."
        propose "{given} for {wanted}. Is it a deal?"
        give given to partner
        take wanted from partner
  fill_order:
    label: Fill an order
    do: |
      choose order in noticeboard "Fill which order?"
      pay order.wants
      move order to filled
  tout:
    label: Fill no order, and take a coin
    do: gain 1 coins
  smuggle:
    label: Buy a good from the smuggler
    any_time: true
    limit: 1 per season
    do: |
      pay smuggler_price coins
      gain 1 goods

phases:
  setup:
    do: |
      shuffle deck
      shuffle shipyard
      shuffle post
      harbourmaster = first(players)
  game:
    repeat: {times: seasons}
    steps: [season]
  season:
    steps: [open_season, draft, auction, sail, market, close_season]
  market:
    turns: {order: snake, from: harbourmaster}
    actions: [fill_order, tout]
    free: [talks]

scoring:
  lines:
    orders: sum(order.points for order in filled)
    ships: sum(ship.points for ship in fleet)
    coins: coins / 4
  tie_breaks:
    goods: goods

invariants:
  a_ship_is_sold_each_season: sum(count(player.fleet) for player in players) + count(for_sale) == round

hints:
  stock: 120 * goods + 10 * coins
  voyages: 200 * count(fleet) * (seasons - round)

display:
  colours: {tea: green, silk: magenta, pepper: red, coins: yellow}
  tints: {cargo: "#ead9b5", order: "#f3ecd9", outbound: "#bcd7ea", homeward: "#8fb8d8"}
  icons: {coins: coin, tea: leaf, silk: scroll, pepper: bag, ship: ship, order: book, cargo: cube}
  count: [unloaded]
  unowned: [cargo]
  faces: {cargo: {size: mini}, order: {size: mini}}
