"""A param that nothing uses.

Changing it, or trying it with `--set`, would change nothing. Often the number was typed out where the param was meant.
"""

from rulewright.lint.checks import Finding, Findings, ModelIndex
from rulewright.model.declarations import Param

CLAIMS_ABSENCE = True
BAD = """
params: {harvest: 3}
actions:
  farm: gain 3 wood
"""
GOOD = BAD.replace("farm: gain 3 wood", "farm: gain harvest wood")


def check(index: ModelIndex) -> Findings:
    for param in index.model.names.values():
        if isinstance(param, Param) and not index.words[param.id]:
            yield Finding(param.span, f"Nothing uses the param `{param.id}`.", "Use it, or delete it.")
