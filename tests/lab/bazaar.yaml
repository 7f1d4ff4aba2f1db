# A small game with an economy, for planting faults in. Every ware is priced fairly: it scores twice what it costs, and
# coins that are left over score one each. With `alike`, all wares are the same but for their names.
format: 2
game: {id: bazaar, title: Bazaar, players: 2..4}
params:
  alike: false
  gifts: {value: false, help: Wares are dealt and not bought.}
resources:
  coin: {start: 2}
kinds:
  ware: {fields: {price: number, points: number}}
components:
  ware:
    salt: {price: 2, points: 4, copies: 2}
    flax: {price: 2, points: 4, copies: 2}
    wool: {price: 3, points: 6, copies: 2}
    wax: {price: 3, points: 6, copies: 2}
    tin: {price: 4, points: 8, copies: 2}
    wine: {price: 4, points: 8, copies: 2}
    fur: {price: 5, points: 10, copies: 2}
    dye: {price: 5, points: 10, copies: 2}
    silk: {price: 6, points: 12, copies: 2}
    amber: {price: 6, points: 12, copies: 2}
zones:
  stock: {contains: ware, seen_by: nobody}
  stalls: {holds: ware}
  cart: {per: player, holds: ware}
procedures:
  buy: |
    may choose ware in stalls "Buy which ware?":
      pay (4 if alike else ware.price) coin
      move ware to cart
      draw 1 from stock to stalls
phases:
  setup:
    do: |
      shuffle stock
      draw 4 from stock to stalls
  game:
    turns: {each: 4}
    turn: |
      gain roll(6) coin
      if gifts: draw 1 from stock to cart
      else: buy
scoring:
  lines:
    wares: sum(8 if alike else ware.points for ware in cart)
    coins: coin
