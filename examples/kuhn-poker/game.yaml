format: 2
game:
  id: kuhn-poker
  title: Kuhn poker
  players: 2
  summary: One card each of Jack, Queen and King, and one round of betting.

params:
  ante: 1
  wager: 1

state:
  staked: {label: stake, per: player, start: ante}
  folded: {per: player, start: false}
  turns_taken: 0

kinds:
  card:
    fields: {rank: number}

components:
  card:
    jack: {label: Jack, rank: 1}
    queen: {label: Queen, rank: 2}
    king: {label: King, rank: 3}

zones:
  deck: {contains: card, seen_by: nobody}
  hand: {per: player, holds: card, seen_by: owner}

values:
  opponent: next(me)
  facing_a_bet: opponent.staked > staked
  betting_is_over: any(player.folded for player in players) or (turns_taken >= 2 and staked == opponent.staked)
  has_won: opponent.folded or (not folded and top(hand).rank > top(opponent.hand).rank)

actions:
  check: {when: not facing_a_bet, do: pass}
  bet: {when: not facing_a_bet, do: staked += wager}
  fold: {when: facing_a_bet, do: folded = true}
  call: {when: facing_a_bet, do: staked += wager}

phases:
  setup:
    do: shuffle deck
    turn: draw 1 from deck to hand
  game:
    steps: [betting, showdown]
  betting:
    turns: {until: betting_is_over}
    actions: [check, bet, fold, call]
    turn: turns_taken += 1
  showdown:
    when: not any(player.folded for player in players)
    turn: reveal hand

scoring:
  lines:
    chips: opponent.staked if has_won else -staked

invariants:
  no_card_is_lost: count(deck) + count(hand) + count(opponent.hand) == 3

display:
  hide: [turns_taken]
  icons: {staked: coin, jack: sword, queen: heart, king: crown}
  shapes: {card: card}
