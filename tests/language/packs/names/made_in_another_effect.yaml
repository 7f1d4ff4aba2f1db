kinds: {card: {fields: {price: number}}}
components: {card: {fox: {price: 1}}}
zones: {hand: {per: player, contains: card}, played: {per: player, holds: card}}
procedures:
  play: |
    choose card in hand
    pay card.price gold
    move card to played
  sell: |
    [pick] choose card in hand
    [sale] remove card
  peek: choose card in hand
  offer: |
    may choose card in hand:
      remove card
  outer: play
  gamble: |
    let face = roll(6)
    gain face gold
  nested: |
    if wood > 0:
      choose card in hand
    remove card  # error: `card` has no value here  # hint: to the end of that block
  caller: |
    choose card in hand
    discard
  discard: remove card  # error: `card` has no value here  # hint: `takes: {card: card}`
  unrelated: remove card  # error: `card` has no value here  # hint: `every(card)`
rules:
  a: {after: play, when: card.price > 2, do: pass}  # error: no value  # hint: `[done] move card to played`, and hook `play.done`
  b: {before: play, do: remove card}  # error: no value  # hint: `[chosen] pay card.price gold`, and hook `play.chosen`
  c: {after: peek, do: remove card}  # error: no value  # hint: `[pick] choose card ...`, and read `result` with `after: peek.pick`
  d: {after: sell, do: remove card}  # error: no value  # hint: Hook `sell.sale`.
  e: {after: sell.pick, do: remove card}  # error: no value  # hint: calls it `result`
  f: {restrict: sell.pick, to: card.price > 1}  # error: no value  # hint: calls it `it`
  g: {after: offer, do: remove card}  # error: no value  # hint: `[done] remove card`
  h: {after: outer, do: remove card}  # error: no value  # hint: hook `play.done`
  i: {after: gamble, do: gain face wood}  # error: no value  # hint: `[done] gain face gold`
