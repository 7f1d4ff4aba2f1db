actions: {sell: auction, rest: pass}
phases:
  game: {turns: {until_all_pass: for_good}, actions: [sell, rest]}
  auction: {turns: {until_all_pass: for_good}, turn: pass}
scenarios:
  - name: is not passing in the outer one
    play: [sell, {asked: p2, pick: rest}, {asked: p1, pick: sell}, {asked: p1, pick: rest}]
    over: true
