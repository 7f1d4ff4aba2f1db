scenarios:
  - name: what was delayed still runs
    run: |
      at end of turn: gain 1 gold
      end turn
      gain 1 wood
    expect: gold == 1 and wood == 0
