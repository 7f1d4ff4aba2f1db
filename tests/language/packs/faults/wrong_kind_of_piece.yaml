kinds: {card: {}, hut: {}}
zones: {bag: {contains: "card, hut"}, hand: {holds: card}}
procedures: {play: {takes: {played: card}, do: pass}}
scenarios:
  - name: in a zone
    run: move top(bag) to hand  # error: does not hold pieces of its kind
  - name: as an argument
    run: play(top(bag))  # error: has to be a `card`
