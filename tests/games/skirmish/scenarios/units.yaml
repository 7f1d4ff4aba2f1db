- name: a beam pays for a recruit
  given: |
    remove every(card) where it is not bard
    move every(card) where it is bard to hand
    coin = 0
  run: recruit
  play: [bard]
  expect: beam == 0 and coin == 0 and count(field) == 1 and not possible(pay 1 coin)
- name: a beam pays for nothing else
  run: coin = 0
  expect: not possible(pay 1 coin)
- name: both bards hear a flood that takes them together
  given: |
    for card in every(unit) where it is bard:
      move card to p2.field
      card.wounds = 1
  run: flood
  expect: p2.vp == 4
