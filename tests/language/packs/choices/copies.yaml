kinds: {disc: {state: {worn: false}}}
zones:
  bag: {contains: 3 disc}
  row: {contains: 2 disc, ordered: true}
scenarios:
  - {name: identical ones are one option, run: choose disc in bag, expect: count(bag) == 3}
  - {name: but not in an ordered zone, run: choose disc in row, play: ["disc@row#2"]}
  - name: nor if their state differs
    given: top(bag).worn = true
    run: choose disc in bag
    play: ["disc@bag(worn=True)"]
