"""A zone or board that nothing mentions.

No piece starts in it, and no rule looks at it or moves anything there.
"""

from rulewright.lint.checks import Finding, Findings, ModelIndex
from rulewright.lint.dataflow import constants_of
from rulewright.model import typed_ast
from rulewright.model.declarations import FixedPlace, Zone

CLAIMS_ABSENCE = True
BAD = """
zones:
  hand: {per: player, contains: 3 card}
  discards:
actions:
  discard: remove top(hand)
"""
GOOD = BAD.replace("discard: remove top(hand)", "discard: move top(hand) to discards")


_CAN_NAME_PLACES = ("zone", "cell", "board", "list", "family", "record")


def check(index: ModelIndex) -> Findings:
    mentioned = {member.attribute for member in index.every(typed_ast.Member)} | index.filled_zones
    terms = (part for part in index.home if isinstance(part, typed_ast.Term) and part.type.kind in _CAN_NAME_PLACES)
    mentioned |= {place.zone for term in terms for place in constants_of(term) if isinstance(place, FixedPlace)}
    for zone in index.model.attributes:
        if isinstance(zone, Zone) and zone not in mentioned:
            yield Finding(zone.span, f"Nothing uses `{zone.id}`.", "Use it, or delete it.")
