"""A zone or board that nothing mentions.

No piece starts in it, and no rule looks at it or moves anything there.
"""

from rulewright.lint.checks import Finding, Findings, ModelIndex
from rulewright.lint.dataflow import faces_of, leaves
from rulewright.model import typed_ast
from rulewright.model.declarations import FixedPlace, Param, StateVariable, Zone

CLAIMS_ABSENCE = True
BAD = """
zones:
  hand: {per: player, contains: 3 card}
  discards:
actions:
  discard: remove top(hand)
"""
GOOD = BAD.replace("discard: remove top(hand)", "discard: move top(hand) to discards")


def check(index: ModelIndex) -> Findings:
    mentioned = {member.attribute for member in index.every(typed_ast.Member)} | index.filled_zones
    model = index.model
    faces = [
        *faces_of(model.components.values()),
        *(face for one in model.boards for face in one.printed),
    ]
    constants = [value for face in faces for value in face.values()]
    constants += [param.value for param in model.named(Param).values()]
    constants += [state.start for state in model.attributes if isinstance(state, StateVariable)]
    mentioned |= {place.zone for place in leaves(tuple(constants)) if isinstance(place, FixedPlace)}
    if overlays := [board for board in model.boards if board.grid]:
        mentioned |= index.flow.zones_in(index.every(typed_ast.Apply))
        mentioned |= {board.grid for board in overlays if board.grid and board in mentioned}
    for zone in model.attributes:
        if isinstance(zone, Zone) and zone not in mentioned:
            yield Finding(zone.span, f"Nothing uses `{zone.id}`.", "Use it, or delete it.")
