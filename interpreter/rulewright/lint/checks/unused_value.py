"""A value that play never works out.

No action, phase, ability, scoring line or invariant leads to it, so editing it changes nothing.
"""

from rulewright.lint.checks import Finding, Findings, ModelIndex
from rulewright.model.declarations import Routine

CLAIMS_ABSENCE = True
BAD = """
values: {upkeep: 1 + wood / 5}
actions:
  rest: lose 1 gold
"""
GOOD = BAD.replace("rest: lose 1 gold", "rest: lose upkeep gold")


def check(index: ModelIndex) -> Findings:
    for value in index.model.names.values():
        if isinstance(value, Routine) and value.is_written and index.is_orphan(value):
            yield Finding(value.span, f"Nothing uses the value `{value.id}`.", "Use it, or delete it.")
