format: 2
game:
  id: goofspiel
  title: Goofspiel
  players: 2..4
  summary: Bid for each prize at the same time, with cards that you can use only once.
  credits: A traditional card game.

params:
  cards: {value: 13, help: "The highest card in each hand and among the prizes, up to 13."}

kinds:
  card:
    fields: {rank: number}

zones:
  prizes: {contains: card, seen_by: nobody}
  on_offer: {holds: card, capacity: 1}
  unclaimed: {holds: card}
  hand: {per: player, contains: card}
  bid: {per: player, holds: card, capacity: 1}
  won: {per: player, holds: card}

values:
  highest_bidders: players where top(it.bid).rank == max(top(player.bid).rank for player in players)

procedures:
  leave_out_high_cards:
    quiet: true
    do: remove every(card) where it.rank > cards
  turn_up_a_prize:
    do: draw 1 from prizes to on_offer
  make_bids:
    do: |
      simultaneously:
        choose card in hand "Bid which card for the {top(on_offer)}?"
        move card to bid
  award_the_prize:
    do: |
      if count(highest_bidders) == 1:
        move on_offer to first(highest_bidders).won
      else:
        tell "The highest bids are level, so nobody takes the {top(on_offer)}."
        move on_offer to unclaimed
      for player in players: remove player.bid

phases:
  setup:
    do: |
      leave_out_high_cards
      shuffle prizes
  game:
    repeat: {until: prizes is empty}
    steps: [round]
  round:
    steps: [turn_up_a_prize, make_bids, award_the_prize]

scoring:
  lines:
    prizes: sum(card.rank for card in won)

invariants:
  a_card_for_each_prize: count(hand) + count(bid) == count(prizes) + count(on_offer)
