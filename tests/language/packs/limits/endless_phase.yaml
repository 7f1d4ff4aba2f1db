phases:
  game:
    repeat: {until: wood > 0}  # error: seems never to end
    do: pass
scenarios:
  - {name: runs out of steps}
