zones: {stock: {contains: disc}, spare: {}, hand: {}}
scenarios:
  - name: is foreseen
    run: |
      choose one of:
        both: move [top(stock), top(spare)] to hand
        chop: gain 1 wood
        dig: gain 1 stone
    play: [{offered: [chop, dig]}]
