"""A resource that is good for nothing.

It is never paid or exchanged, and no rule or scoring line looks at how much of it a player has.
"""

from rulewright.lint.checks import Finding, Findings, ModelIndex
from rulewright.model import typed_ast

CLAIMS_ABSENCE = True
BAD = """
resources: {wood: {}, fame: {}}
actions:
  farm: gain 1 wood, 1 fame
scoring:
  lines: {wood: wood}
"""
GOOD = BAD.replace("lines: {wood: wood}", "lines: {wood: wood, fame: fame}")


def check(index: ModelIndex) -> Findings:
    resources = index.model.resources
    used = index.read_state | index.flow.resources_in(index.given_as("resource", "paid"))
    exchanged = {name for one in resources for way in one.exchanges for amounts in way.price for name, _ in amounts}
    used.update(one for resource in resources if resource.id in exchanged for one in resource.counted)
    if any("carrier" in call.builtin.roles for call in index.every(typed_ast.Apply)):
        used.update(resource for resource in resources if resource.lies_on)
    for resource in resources:
        if not resource.members and resource not in used:
            message = f"`{resource.id}` is never paid, and no rule or scoring line counts it."
            yield Finding(resource.span, message, "Give it a use, or delete it.")
