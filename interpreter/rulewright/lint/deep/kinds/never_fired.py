"""An ability or a rule never fired, in any game that was played or in any scenario.

It is a warning if its event came many times over while it was active, and its `when` or its effect stopped it each
time. Otherwise it is a note, since play may just not have come that way. If it is only hard to reach, write a scenario
in which it fires.
"""

CODE = "never-fired"
SEVERITY = "warning"
BAD = """\
format: 2
game: {id: market, title: Market, players: 2}
resources:
  gold: {}
  vp: {}
actions:
  work: gain 1 gold
  rest: pass
phases:
  game:
    turns: {each: 3}
    actions: [work, rest]
rules:
  thrift:
    after: work
    when: gold >= 4
    do: gain 1 vp
"""
GOOD = BAD.replace("when: gold >= 4", "when: gold >= 2")
