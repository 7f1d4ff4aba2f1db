procedures:
  collect: |
    # A comment may come first.

    gain (1 wood,
        2 stone)   # A line goes on while a bracket is open.
    if wood > 0:
          # Comments need not line up.
        tell "A # in a text is no comment"
        gain 1 gold
scenarios:
  - {name: comments and brackets, run: collect, expect: stone == 2 and gold == 1}
