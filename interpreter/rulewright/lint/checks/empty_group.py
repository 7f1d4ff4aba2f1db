"""A phase offers a group of free actions that has no action in it.

Either the group is misspelt, or no action has joined it.
"""

from rulewright.diagnostics import did_you_mean
from rulewright.lint.checks import Finding, Findings, ModelIndex

CLAIMS_ABSENCE = True
BAD = """
actions:
  farm: gain 1 wood
  trade: {group: anytime, limit: 1 per turn, do: gain 1 gold}
phases:
  game: {actions: [farm], free: [any_time]}
"""
GOOD = BAD.replace("game: {actions: [farm], free: [any_time]}", "game: {actions: [farm], free: [anytime]}")


def check(index: ModelIndex) -> Findings:
    groups = sorted({group for offer in index.model.offers for group in offer.groups})
    for phase in index.phases:
        for group in phase.free_groups:
            if group.text not in groups:
                message = f"No action is in the group `{group.text}`."
                yield Finding(group.span, message, did_you_mean(group.text, groups))
