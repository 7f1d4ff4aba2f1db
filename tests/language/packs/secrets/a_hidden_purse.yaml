format: 2
game: {id: case, players: 2}
resources: {coin: {seen_by: owner}, vp: {}}
state: {bid: {per: player, start: 0, seen_by: owner}}
procedures:
  fill_purse:
    quiet: true
    do: |
      let purse = roll(3)
      gain purse + 1 coin
actions:
  travel: |
    choose miles in 1..3 "How far?"
    pay miles coin
    gain miles vp
  bid_in_secret: |
    choose n in 0..coin "Bid how much?" secretly
    bid = n
phases:
  setup: {turn: fill_purse}
  game: {turns: {each: 2}, actions: [travel, bid_in_secret]}
scoring: {lines: {vp: vp, modesty: 10 if bid >= 1 and bid <= 2 else 0}}
scenarios:
  - {name: only what the purse allows, given: coin = 2, run: travel, play: [{offered: [1, 2], pick: 2}], expect: vp == 2}
