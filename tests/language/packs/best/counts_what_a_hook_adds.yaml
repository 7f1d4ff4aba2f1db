format: 2
procedures:
  harvest: |
    best by wood:
      choose one of:
        logs: gain 3 wood
        twigs: gain 1 wood
      choose one of:
        gather: gain 2 wood
        saw: gain 1 wood
  double_up: |
    best by stone:
      choose one of:
        few: gain 1 stone
        many: gain 3 stone
      choose one of:
        keep: pass
        gamble: stone = 10 - 3 * stone
rules:
  neat_pile: {after: gain, when: wood == 2, do: gain 11 wood}
scenarios:
  - {name: twigs and then the saw, run: harvest, expect: wood == 13}
  - {name: a block that reads its counter, run: double_up, expect: stone == 7}
