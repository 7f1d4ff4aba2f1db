actions:
  sell:
    group: anytime
    do: |
      pay 1 wood
      gain 1 gold
procedures:
  build: |
    window anytime
    pay 1 wood
  buy: |
    window anytime
    pay 1 gold
scenarios:
  - {name: stay open, given: wood = 3, run: build, play: [sell, {offered: [sell, done], pick: done}], expect: wood == 1}
  - {name: are skipped with nothing to offer, given: wood = 1, run: build, expect: wood == 0 and gold == 0}
  - {name: are not used by trials, given: wood = 1, run: pass, expect: not possible(buy)}
