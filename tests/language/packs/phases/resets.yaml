state:
  moves: {per: player, start: 1, resets: round}
  steps: {start: 0, resets: turn}
  used: {per: disc, start: false, resets: round}
kinds: {disc: {}}
phases:
  game: {steps: [round]}
  round:
    repeat: {times: 2}
    do: require not disc.used
    turns: {each: 2}
    turn: |
      moves += 1
      steps += 1
      disc.used = true
scenarios:
  - {name: happen when the phase or turn begins, expect: p1.moves == 3 and p2.moves == 3 and steps == 1}
