enums: {colour: [red, blue]}
kinds: {gem: {fields: {hue: colour}}, marker: {}}
components: {gem: {ruby: {hue: red, copies: 2}, opal: {hue: blue}}}
zones: {piles: {by: colour, contains: "gem, marker"}}
scenarios:
  - name: each component starts in its own, or in each
    run: pass
    expect: count(piles[red]) == 3 and count(flatten(piles)) == 5 and (pile.key for pile in piles) == [red, blue]
