"""A game that nobody can win.

It has no scoring lines or tie-breaks, and no effect says `win`, so it always ends in a draw.
"""

from collections.abc import Iterator

from rulewright.lint.finding import Finding
from rulewright.lint.model_index import ModelIndex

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
    if not index.model.scoring.routines and not index.verbs("win"):
        hint = "Add `scoring` with its `lines`, or let an effect say `win`."
        yield Finding(index.model.span, "This game always ends in a draw.", hint)
