"""A game that nobody can win.

It has no scoring lines or tie-breaks, and no effect says `win`, so it always ends in a draw.
"""

from rulewright.builtins import Effect
from rulewright.lint.checks import Finding, Findings, ModelIndex
from rulewright.lint.inference import has_effect

CLAIMS_ABSENCE = True
BAD = """
actions:
  farm: gain 1 wood
"""
GOOD = BAD + "scoring:\n  lines: {wood: wood}"


def check(index: ModelIndex) -> Findings:
    if not index.model.scoring.routines and not has_effect(index.home, Effect.ENDS):
        hint = "Add `scoring` with its `lines`, or let an effect say `win`."
        yield Finding(index.model.span, "This game always ends in a draw.", hint)
