phases:
  game: {turns: {each: 2}}  # error: nothing to do in them
  other: {do: pass, free: [anytime]}  # error: Free actions are offered beside `actions`
  third: {turn: pass, free: [anytime]}  # error: Free actions are offered beside `actions`
