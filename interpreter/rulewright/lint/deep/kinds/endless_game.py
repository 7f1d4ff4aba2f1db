"""A game goes on and on, and nothing seems to bring its end nearer.

The finding points at the `until` or the loop that never let go, and the save stops at the point of no return. It is a
warning, since skilled players might end a game that random ones cannot. An effect that loops without ever reaching a
decision is an error.
"""

from typing import Final

CODE = "endless-game"
SEVERITY: Final = "warning"
BAD = """\
format: 2
game: {id: market, title: Market, players: 2}
resources:
  gold: {max: 5}
actions:
  work: gain 1 gold
  toil: gain 2 gold
phases:
  game:
    turns:
      until: all(player.gold >= 6 for player in players)
    actions: [work, toil]
"""
GOOD = BAD.replace("player.gold >= 6", "player.gold >= 5")
