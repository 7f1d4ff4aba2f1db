game: {id: case, players: 2}
kinds: {card: {}}
components: {card: {axe: {copies: 2}, saw: {copies: 2}}}
zones: {market: {contains: card}, hand: {per: player, holds: card}}
state: {plot: {per: player, start: 0}}
phases:
  game:
    do: |
      simultaneously:
        choose card in market
        may "Plot?":
          choose n in 1..2
          plot = n
        move card to hand
scenarios:
  - name: the options do not tell which card was picked, and each player gets a copy
    play: [axe, "no", {asked: p2, offered: [axe, saw], pick: axe}, "no"]
    expect: top(p1.hand) is axe and top(p2.hand) is axe
