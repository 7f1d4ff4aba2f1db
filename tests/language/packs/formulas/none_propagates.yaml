records: {job: {size: number}}
kinds: {card: {fields: {cost: number, tags: list of number}}}
components: {card: {axe: {cost: 1, tags: [1]}}}
state: {current: {type: maybe job}, leader: {type: player}}
zones: {hand: {per: player, holds: card}}
scenarios:
  - name: a field of none is none
    run: |
      if top(hand): gain 1 wood
      if not top(hand).cost: gain 1 stone
    expect: |
      top(hand).cost is none and top(hand).owner.wood is none and top(hand).tags == []
      current.size is none and leader.wood is none and leader.hand.top is none
      top(hand) is not axe and top(hand).cost != 1
      wood == 0 and stone == 1
  - name: zero and the first seat are not none
    run: |
      leader = p1
      if leader: gain 1 wood
      if first([0]): gain 1 wood
    expect: wood == 2
