zones: {stock: {contains: disc}, spare: {}, slot: {capacity: 1, contains: disc}}
procedures:
  inner: require gold > 0 "It takes gold."
actions:
  requires: {group: main, do: inner}
  pays: {group: main, do: pay 1 wood}
  chooses: {group: main, do: choose n in 1..wood}
  moves_nothing: {group: main, do: move top(spare) to stock}
  overfills: {group: main, do: move top(stock) to slot}
  guarded: {group: main, when: gold > 0, do: pass}
  loses: {group: main, do: lose 1 wood}
  draws: {group: main, do: draw 3 from spare to slot}
scenarios:
  - {name: keeps its action off the list, run: act main, play: [{offered: [loses, draws]}]}
