"""An action that no turn offers.

No phase lists it or its group under `actions` or `free`, and no `act` or `window` names either. A group
that abilities hook need not be offered itself.
"""

from rulewright.diagnostics import did_you_mean
from rulewright.lint.checks import Finding, Findings, ModelIndex
from rulewright.model import typed_ast

CLAIMS_ABSENCE = True
BAD = """
actions:
  farm: {group: main, do: gain 1 wood}
  mine: {group: mian, do: gain 1 stone}
phases:
  game: {actions: [main]}
"""
GOOD = BAD.replace("mine: {group: mian, do: gain 1 stone}", "mine: {group: main, do: gain 1 stone}")


def check(index: ModelIndex) -> Findings:
    offered = sorted({group for act in index.every(typed_ast.Act) for group in (*act.main, *act.free)})
    hooked = {hook.ability.source(hook.timing).span.text for _, hook in index.hooks}
    for offer in index.model.offers:
        groups = [group for group in offer.routine.groups if group.text in offered or group.text not in hooked]
        for group in groups:
            if group.text not in offered:
                message = f"Nothing offers the actions of the group `{group.text}`."
                yield Finding(group.span, message, did_you_mean(group.text, offered))
        if not groups and index.is_orphan(offer.routine):
            hint = "List it under a phase's `actions`, or give it a `group` that is listed there."
            yield Finding(offer.routine.span, f"Nothing offers the action `{offer.routine.id}`.", hint)
