"""An action was never on offer, in any game that was played or in any scenario.

It is a warning if the action was tried and refused many times over, and then it names the line that refused it most
often. Otherwise it is a note, since play may just not have come that way. If the action is only hard to reach, write a
scenario in which it is offered. A `fallback` action is never reported.
"""

CODE = "never-offered"
SEVERITY = "warning"
BAD = """\
format: 2
game: {id: market, title: Market, players: 2}
resources:
  gold: {}
  vp: {}
actions:
  work: gain 1 gold
  build: |
    pay 4 gold
    gain 1 vp
phases:
  game:
    turns: {each: 3}
    actions: [work, build]
"""
GOOD = BAD.replace("pay 4 gold", "pay 2 gold")
