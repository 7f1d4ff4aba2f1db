kinds: {card: {fields: {cost: {type: number, default: 1}}}, tool: {parent: card}}
components: {card: {song: {}}, tool: {axe: {}}}
zones: {deck: {contains: card}, hand: {holds: card}}
procedures:
  swap: |
    let pile = deck
    if wood == 0: pile = hand
    let card = axe
    let cards = [axe]
    card = song
    cards += [card]
    move cards to pile
  look: |
    let card = axe
    repeat 2 times:
      if card.cost is none: gain 1 wood
      card = top(hand)
scenarios:
  - {name: another zone or a wider kind, run: swap, expect: count(hand) == 2}
  - {name: none from a later line of a loop, run: look, expect: wood == 1}
