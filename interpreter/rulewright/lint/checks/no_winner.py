"""A game that nobody can win.

It has no scoring lines or tie-breaks, and no effect says `win`, so it always ends in a draw.
"""

from collections.abc import Iterator

from rulewright.builtins import Effect
from rulewright.lint.finding import Finding
from rulewright.lint.model_index import ModelIndex
from rulewright.lint.queries import has_effect

CODE = "no-winner"
SEVERITY = "warning"
CLAIMS_ABSENCE = True
BAD = """
actions:
  farm: gain 1 wood
"""
GOOD = """
actions:
  farm: gain 1 wood
scoring:
  lines: {wood: wood}
"""


def check(index: ModelIndex) -> Iterator[Finding]:
    if not index.model.scoring.routines and not has_effect(index.home, Effect.ENDS):
        hint = "Add `scoring` with its `lines`, or let an effect say `win`."
        yield Finding(index.model.span, "This game always ends in a draw.", hint)
