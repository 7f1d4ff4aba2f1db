"""A rule does something that has no meaning in a position that play reaches.

It divides by 0, uses `none` where a value is needed, or goes past one of the interpreter's limits. Test for the case
first, or give the value a default with `or`.
"""

CODE = "fault-in-play"
SEVERITY = "error"
BAD = """\
format: 2
game: {id: market, title: Market, players: 2}
resources:
  gold: {start: 2}
  vp: {}
actions:
  feast: lose 1 gold
  boast: gain 6 / gold vp
phases:
  game:
    turns: {each: 3}
    actions: [feast, boast]
"""
GOOD = BAD.replace("6 / gold", "6 / max(gold, 1)")
