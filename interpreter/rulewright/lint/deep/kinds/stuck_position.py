"""Play reaches a position from which it cannot go on.

Either a player must choose and no option can be finished, or a `pay`, `require`, `move` or `choose` fails where no
option could have been withheld: after chance, a secret or another player's choice. Give the player a way out with a
`fallback` action, `may` or `if possible:`.
"""

CODE = "stuck-position"
SEVERITY = "error"
BAD = """\
format: 2
game: {id: market, title: Market, players: 2}
resources:
  gold: {start: 2}
actions:
  feast: pay 1 gold
phases:
  game:
    turns: {each: 3}
    actions: [feast]
"""
GOOD = BAD.replace("phases:", "  rest: {fallback: true, do: pass}\nphases:").replace("[feast]", "[feast, rest]")
