"""A phase that is never played.

Play runs `setup` and `game`, and from there only the phases that their `steps` and effects name.
"""

from rulewright.diagnostics import closest
from rulewright.lint.checks import Finding, Findings, ModelIndex
from rulewright.model.entry_points import SETUP

CLAIMS_ABSENCE = True
BAD = """
phases:
  game: {steps: [spring]}
  spring: {turn: gain 1 wood}
  autumn: {turn: gain 1 gold}
"""
GOOD = BAD.replace("game: {steps: [spring]}", "game: {steps: [spring, autumn]}")


def check(index: ModelIndex) -> Findings:
    for phase in index.phases:
        entry = index.model.entries[phase.id]
        if phase not in index.reachable and index.is_orphan(entry) and set(index.runs.pred[phase]) <= {entry, phase}:
            is_misspelt = closest(phase.id, [SETUP])
            hint = f"Did you mean `{SETUP}`?" if is_misspelt else "List it under another phase's `steps`."
            yield Finding(phase.span, f"The phase `{phase.id}` is never played.", hint)
