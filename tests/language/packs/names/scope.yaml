procedures:
  work: |
    if wood > 0:
      let inner = 1
    gain inner wood  # error: `inner` has no value here  # hint: end of that block
    for n in 1..2: pass
    gain n wood  # error: `n` has no value here
    gain it wood  # error: `it` has no value here
    remove self  # error: `self` has no value here
    let me = 1  # error: `me` is a word of the language
    require count(players where count(others where it == me) > 0) > 0  # error: already an `it`
    gain sum(roll(6) for n in 1..2) wood  # error: `roll` has no value here  # hint: let NAME =
