kinds: {card: {}, hut: {}}
zones: {stock: {holds: hut}}
procedures:
  mix: {takes: {pile: zone of card}, do: shuffle pile}
  work: mix(stock)  # error: is a zone of `hut`s, but a zone of `card`s is needed
