"""A player can go round a loop for nothing, and has more of something each time.

Some free actions or choices lead back to the same position within one turn, with more of a resource or a higher score,
and less of none. Give one of them a `limit`, or set the prices so that going round gains nothing.
"""

from typing import Final

CODE = "free-loop"
SEVERITY: Final = "warning"
BAD = """\
format: 2
game: {id: market, title: Market, players: 2}
resources:
  gold: {start: 2}
  wood: {}
actions:
  rest: pass
  buy:
    group: anytime
    do: |
      pay 2 gold
      gain 1 wood
  sell:
    group: anytime
    do: |
      pay 1 wood
      gain 3 gold
phases:
  game:
    turns: {each: 3}
    actions: [rest]
    free: [anytime]
"""
GOOD = BAD.replace("gain 3 gold", "gain 1 gold")
