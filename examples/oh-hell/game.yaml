format: 2
game:
  id: oh-hell
  title: Oh Hell
  players: 3..5
  summary: Bid how many tricks you will take, and take exactly that many.
  credits: A traditional card game.

params:
  deals: {value: 7, help: "How many deals are played. The last is of one card, and each before it of one more."}
  exact_bonus: {value: 10, help: The points for taking exactly the tricks that you bid.}

enums:
  suit: [clubs, diamonds, hearts, spades]

resources:
  points: {}

state:
  deal: 0
  dealer: {type: player}
  leader: {type: player}
  bid: {per: player, type: maybe number, resets: round}
  tricks: {per: player, start: 0, resets: round}

kinds:
  card:
    total: 52
    fields: {suit: suit, rank: number}

zones:
  deck: {contains: card, seen_by: nobody}
  turned_up: {holds: card, capacity: 1}
  trick: {holds: card, ordered: true}
  played: {holds: card}
  hand: {per: player, holds: card, seen_by: owner}

values:
  # One card must be left over to show trumps.
  hand_size: min(deals - deal + 1, 51 / player_count)
  trumps: top(turned_up).suit
  led: first(trick).suit
  bids_so_far: sum(player.bid or 0 for player in players)
  winning_card: highest(trick where it.suit == trumps, it.rank) or highest(trick where it.suit == led, it.rank)

procedures:
  deal_cards:
    do: |
      deal += 1
      move played + turned_up to deck
      shuffle deck
      for player in clockwise(next(dealer)):
        draw hand_size from deck to player.hand
        as player: sort_hand
      draw 1 from deck to turned_up
      leader = next(dealer)
      tell "Trumps are {trumps}."
  sort_hand:
    quiet: true
    do: move ranked(hand, 100 * position(it.suit, suit) + it.rank) to hand
  take_trick:
    do: |
      leader = winning_card.owner
      tell "{leader} takes the trick with the {winning_card}."
      leader.tricks += 1
      move trick to played
  score_deal:
    do: |
      for player in players:
        as player:
          gain tricks points
          if tricks == bid: gain exact_bonus points
      dealer = next(dealer)

phases:
  setup: {do: dealer = last(players)}
  game:
    repeat: {times: deals}
    steps: [round]
  round:
    steps: [deal_cards, bidding, play, score_deal]
  bidding:
    turns: {from: next(dealer)}
    turn: |
      choose n in 0..hand_size "How many tricks will you take?"
      require me != dealer or bids_so_far + n != hand_size "The dealer may not make the bids add up to {hand_size}."
      bid = n
  play:
    repeat: {times: hand_size}
    steps: [next_trick, take_trick]
  next_trick:
    turns: {from: leader}
    turn: |
      choose card in hand "Play which card?"
      require card.suit == led or not any(other.suit == led for other in hand) "You must follow {led}."
      move card to trick

scoring:
  lines: {points: points}

invariants:
  tricks_match_the_cards: count(played) == player_count * sum(player.tricks for player in players)

display:
  colours: {hearts: red, diamonds: red}
  tints: {clubs: "#33323a", spades: "#33323a"}
  symbols: {clubs: ♣, diamonds: ♦, hearts: ♥, spades: ♠}
  hide: [leader]
  count: [played]
