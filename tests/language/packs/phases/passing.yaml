actions: {chop: gain 1 wood, rest: pass}
phases:
  game: {turns: {until_all_pass: for_good}, actions: [chop, rest]}
  open: {turns: {until_all_pass: in_a_row}, actions: [chop, rest]}
scenarios:
  - name: for good
    play: [rest, chop, {asked: p2, expect: p1.passed and current_player == p2, pick: rest}]
    over: true
  - name: in a row
    start: open
    play: [rest, chop, {asked: p1, pick: chop}, rest, rest]
    over: true
