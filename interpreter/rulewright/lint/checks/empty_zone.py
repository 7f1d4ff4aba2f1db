"""A zone that rules look into, but that never gets a piece.

It starts empty, and nothing moves or draws anything there.
"""

from collections.abc import Iterator

from rulewright.lint.finding import Finding
from rulewright.lint.model_index import ModelIndex
from rulewright.lint.queries import filled_zones
from rulewright.model import typed_ast
from rulewright.model.declarations import Zone

CODE = "empty-zone"
SEVERITY = "warning"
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


def check(index: ModelIndex) -> Iterator[Finding]:
    filled = filled_zones(index)
    for member in index.every(typed_ast.Member):
        zone = member.attribute
        # A board may be only a map, or carry state on its cells.
        if type(zone) is Zone and zone not in filled:
            filled.add(zone)
            hint = "Give it a `contains`, or move pieces to it."
            yield Finding(zone.span, f"`{zone.id}` is always empty.", hint, (("it is used here", member.span),))
