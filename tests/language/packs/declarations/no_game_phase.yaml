phases:  # error: no phase named `game`
  round: {do: pass}
