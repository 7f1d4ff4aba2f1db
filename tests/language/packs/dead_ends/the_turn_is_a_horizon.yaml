actions: {spend: pay 1 wood, keep: pass}
phases:
  game: {steps: [work, tax]}
  work: {actions: [spend, keep]}
  tax:
    do: pay 1 wood  # error: This cannot be done. It takes 1 wood  # hint: if possible
scenarios:
  - {name: so a later dead end is the author's fault, given: wood = 1, play: [{offered: [spend, keep], pick: spend}]}
