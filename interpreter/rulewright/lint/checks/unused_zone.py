"""A zone or board that nothing mentions.

No piece starts in it, and no rule looks at it or moves anything there.
"""

from collections.abc import Iterator

from rulewright.lint.finding import Finding
from rulewright.lint.model_index import ModelIndex
from rulewright.lint.queries import filled_zones
from rulewright.model import typed_ast
from rulewright.model.declarations import Zone

CODE = "unused-zone"
SEVERITY = "warning"
CLAIMS_ABSENCE = True
BAD = """
zones:
  hand: {per: player, contains: 3 card}
  discards:
actions:
  discard: remove top(hand)
"""
GOOD = BAD.replace("discard: remove top(hand)", "discard: move top(hand) to discards")


def check(index: ModelIndex) -> Iterator[Finding]:
    mentioned = {member.attribute for member in index.every(typed_ast.Member)} | filled_zones(index)
    for zone in index.model.attributes:
        if isinstance(zone, Zone) and zone not in mentioned:
            yield Finding(zone.span, f"Nothing uses `{zone.id}`.", "Use it, or delete it.")
