"""Play reaches a position in which one of the pack's `invariants` is false.

Each is tested for each player at every choice, and at the end. The save stops where it first fails, so the last moves
of its trace show the rule that broke it. Mend that rule, or the invariant if it claims too much.
"""

CODE = "broken-invariant"
SEVERITY = "error"
BAD = """\
format: 2
game: {id: market, title: Market, players: 2}
resources:
  gold: {start: 1, soft_bounds: true}
actions:
  work: gain 1 gold
  feast: gold -= 1
phases:
  game:
    turns: {each: 3}
    actions: [work, feast]
invariants:
  nothing_is_owed: gold >= 0
"""
GOOD = BAD.replace("feast: gold -= 1", "feast: pay 1 gold")
