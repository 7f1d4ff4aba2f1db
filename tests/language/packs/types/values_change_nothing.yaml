procedures: {work: return 1}
values:
  a: |
    gain 1 wood  # error: cannot change the game
    wood = 1  # error: cannot change the game
    choose n in 1..2  # error: cannot change the game
    let x = work  # error: cannot change the game
    return 1
  b: |  # error: needs a `return`
    let x = 1
  c: |
    if wood > 0: return 1
    return me  # error: is a player, but a number
