format: 2
game:
  id: euchre
  title: Euchre
  players: 4
  teams: 2
  summary: Name trumps, and take three of the five tricks with your partner.
  credits: A traditional card game.

params:
  target: {value: 10, help: "The points that win the game. With 1, it lasts for one deal."}

enums:
  suit: [clubs, diamonds, hearts, spades]

resources:
  points: {per: team}

state:
  dealer: {type: player}
  leader: {type: player}
  trumps: {type: maybe suit, resets: round}
  maker: {type: maybe player, resets: round}
  sits_out: {type: maybe player, resets: round}
  tricks: {per: team, start: 0, resets: round}

kinds:
  card:
    total: 24
    fields: {suit: suit, rank: number}

zones:
  deck: {contains: card, seen_by: nobody}
  turned_up: {holds: card, capacity: 1}
  trick: {holds: card, ordered: true}
  played: {holds: card}
  hand: {per: player, holds: card, seen_by: owner}

values:
  is_black:
    takes: {which: suit}
    is: which in [clubs, spades]
  is_bower:
    help: The two jacks of the trumps' colour.
    takes: {card: card}
    is: trumps is not none and card.rank == 11 and is_black(card.suit) == is_black(trumps)
  suit_in_play:
    takes: {card: card}
    is: trumps if card.is_bower else card.suit
  led: first(trick).suit_in_play
  strength:
    takes: {card: card}
    is: |
      if card.is_bower: return 41 if card.suit == trumps else 40
      if card.suit == trumps: return 20 + card.rank
      return card.rank if card.suit == led else 0

procedures:
  deal_cards:
    do: |
      move played + turned_up + flatten(player.hand for player in players) to deck
      shuffle deck
      for player in clockwise(next(dealer)):
        draw 5 from deck to player.hand
        as player: sort_hand
      draw 1 from deck to turned_up
      leader = next(dealer)
  sort_hand:
    quiet: true
    do: move ranked(hand, 100 * position(it.suit, suit) + it.rank) to hand
  make_trumps:
    takes: {named: suit}
    do: |
      trumps = named
      maker = me
  pick_up:
    do: |
      choose card in hand "Put which card away, to take the {top(turned_up)}?"
      move card to deck
      move turned_up to hand
  offer_to_go_alone:
    do: |
      as maker:
        may "Play alone, without your partner?":
          sits_out = first(me.team - [me])
  take_trick:
    do: |
      let best_card = highest(trick, it.strength)
      leader = best_card.owner
      tell "{leader} takes the trick with the {best_card}."
      leader.tricks += 1
      move trick to played
  score_deal:
    do: |
      as maker:
        if tricks < 3:
          tell "The makers are euchred."
          as first(opponents): gain 2 points
        else if tricks < 5: gain 1 points
        else if sits_out: gain 4 points
        else: gain 2 points
      dealer = next(dealer)

phases:
  setup:
    do: |
      choose player in players "Who deals first?" at random
      dealer = player
  game:
    repeat: {until: any(player.points >= target for player in players)}
    steps: [round]
  round:
    steps: [deal_cards, ordering_up, naming_trumps, offer_to_go_alone, play, score_deal]
  ordering_up:
    turns: {from: next(dealer), each: 1, until: maker is not none}
    turn: |
      may "Make {top(turned_up).suit} trumps? {dealer} would take the {top(turned_up)}.":
        make_trumps(top(turned_up).suit)
        as dealer: pick_up
  naming_trumps:
    when: maker is none
    turns: {from: next(dealer), each: 1, until: maker is not none}
    turn: |
      may choose named in suit where it != top(turned_up).suit "Name which suit as trumps?":
        make_trumps(named)
      else "Pass":
        require me != dealer "The dealer must name a suit."
  play:
    repeat: {times: 5}
    steps: [next_trick, take_trick]
  next_trick:
    turns: {order: clockwise(leader) where it != sits_out}
    turn: |
      choose card in hand "Play which card?"
      require card.suit_in_play == led or not any(other.suit_in_play == led for other in hand) "You must follow {led}."
      move card to trick

scoring:
  lines: {points: points}

invariants:
  tricks_match_the_cards: count(played) == (3 if sits_out else 4) * (tricks + next(me).tricks)

display:
  colours: {hearts: red, diamonds: red}
  tints: {clubs: "#33323a", spades: "#33323a"}
  symbols: {clubs: ♣, diamonds: ♦, hearts: ♥, spades: ♠}
  hide: [leader]
  count: [played]
