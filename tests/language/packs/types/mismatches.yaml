kinds: {card: {}, hut: {}}
zones: {hand: {holds: card}, stock: {holds: hut}}
params: {size: 2}
procedures:
  take: {takes: {n: number}, do: pass}
  work: |
    gain 3  # error: is a number, but an amount of resources is needed  # hint: `3 RESOURCE`
    gain wood  # error: is a number  # hint: `1 wood`
    if wood: pass  # error: but a condition  # hint: > 0
    if hand: pass  # error: is a zone  # hint: is not empty
    gain hand wood  # error: is a zone  # hint: count(
    require me == 1  # error: is a number, but a player
    require [1] + 2 == []  # error: joined with another list  # hint: `[2]`
    move top(stock) to hand  # error: holds `card` pieces
    require top(hand) is hut  # error: never `hut`
    choose x in [[1], [2]]  # error: cannot be an option
    for x in 3: pass  # error: but a list is needed
    size = 3  # error: `size` cannot be set
    wood = none  # error: is none, but a number
    take(me)  # error: is a player, but a number
    take(1, 2)  # error: `take` takes `n`
    take 1  # error: takes its values in brackets
    let x = take(1)  # error: gives nothing back
    move top(hand)  # error: `move` is written
    require count(hand, 1) > 0  # error: `count` takes 1
    wood  # error: this line does nothing
    me.take(1)  # error: under `as`  # hint: as me: take
    stop  # error: `stop` leaves a loop
