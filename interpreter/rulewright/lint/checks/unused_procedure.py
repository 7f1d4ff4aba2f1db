"""A procedure that nothing runs.

It is no phase's step, and no effect names it. What only it would run is not reported as well.
"""

from rulewright.lint.checks import Finding, Findings, ModelIndex

CLAIMS_ABSENCE = True
BAD = """
procedures:
  restock: gain 1 wood
actions:
  sell: gain 1 gold
"""
GOOD = BAD.replace("sell: gain 1 gold", "sell: |\n    gain 1 gold\n    restock")


def check(index: ModelIndex) -> Findings:
    for routine in index.model.effects.values():
        if routine.role == "procedure" and routine.is_written and index.is_orphan(routine):
            hint = "Name it in an effect or under a phase's `steps`, or delete it."
            yield Finding(routine.span, f"Nothing runs the procedure `{routine.id}`.", hint)
