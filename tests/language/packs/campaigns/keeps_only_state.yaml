state: {fame: 0}
campaign:
  games: 2
  keep: [fmae]  # error: no state or resource named `fmae`  # hint: `fame`
  scoring: {lines: {fame: fame}}
