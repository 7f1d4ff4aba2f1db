state: {plan: {per: player, start: 1, seen_by: owner}}
scenarios:
  - name: is asked if it depends on a secret
    run: choose n in 1..3 where it == plan secretly
    play: [{asked: p1, offered: [1]}]
    over: false
