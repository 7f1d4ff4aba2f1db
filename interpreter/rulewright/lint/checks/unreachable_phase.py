"""A phase that is never played.

Play runs `setup` and `game`, and from there only the phases that their `steps` and effects name.
"""

from collections.abc import Iterator

from rulewright.diagnostics import closest, did_you_mean
from rulewright.lint.finding import Finding
from rulewright.lint.model_index import ModelIndex
from rulewright.model.entry_points import SETUP

CODE = "unreachable-phase"
SEVERITY = "warning"
CLAIMS_ABSENCE = True
BAD = """
phases:
  game: {steps: [spring]}
  spring: {turn: gain 1 wood}
  autumn: {turn: gain 1 gold}
"""
GOOD = BAD.replace("game: {steps: [spring]}", "game: {steps: [spring, autumn]}")


def check(index: ModelIndex) -> Iterator[Finding]:
    for phase in index.phases:
        entry = index.model.entries[phase.id]
        if phase not in index.reachable and index.is_orphan(entry) and set(index.runs.pred[phase]) <= {entry, phase}:
            hint = did_you_mean(phase.id, [SETUP]) if closest(phase.id, [SETUP]) else None
            yield Finding(
                phase.span, f"The phase `{phase.id}` is never played.", hint or "List it under another phase's `steps`."
            )
