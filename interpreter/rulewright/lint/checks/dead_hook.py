"""An ability or rule that hooks something which never happens.

The event exists, but play never gets to it, so the ability never fires.
"""

from rulewright.lint.checks import Finding, Findings, ModelIndex

CLAIMS_ABSENCE = True
BAD = """
actions:
  farm: gain 1 wood
rules:
  lucky: {after: roll, do: gain 1 gold}
"""
GOOD = BAD.replace("farm: gain 1 wood", "farm: |\n    let face = roll(6)\n    gain face wood")


def check(index: ModelIndex) -> Findings:
    for event, hook in index.hooks:
        if event not in index.reachable:
            message = f"`{event.name}` never {'happens' if event.happens else 'counts'} in play, so this never applies."
            yield Finding(hook.ability.source(hook.timing).span, message)
