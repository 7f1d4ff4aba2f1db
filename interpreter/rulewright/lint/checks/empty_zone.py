"""A zone that rules look into, but that never gets a piece.

It starts empty, and nothing moves or draws anything there.
"""

from rulewright.lint.checks import Finding, Findings, ModelIndex
from rulewright.model import typed_ast
from rulewright.model.declarations import Zone

CLAIMS_ABSENCE = True
BAD = """
kinds: {card: {}}
zones:
  deck: {holds: card}
  hand: {per: player, holds: card}
actions:
  take: draw 1 from deck to hand
"""
GOOD = BAD.replace("deck: {holds: card}", "deck: {contains: 9 card}")


def check(index: ModelIndex) -> Findings:
    first_uses = {member.attribute: member for member in reversed(index.every(typed_ast.Member))}
    for zone, member in first_uses.items():
        # A board may be only a map, or carry state on its cells.
        if type(zone) is Zone and zone not in index.filled_zones:
            hint = "Give it a `contains`, or move pieces to it."
            yield Finding(zone.span, f"`{zone.id}` is always empty.", hint, (("it is used here", member.span),))
