"""Components that never enter play.

They start in the box, since no zone `contains` them, and no rule takes them from there.
"""

from rulewright.lint.checks import Finding, Findings, ModelIndex
from rulewright.lint.dataflow import faces_of
from rulewright.model import typed_ast
from rulewright.model.declarations import Component

CLAIMS_ABSENCE = True
BAD = """
kinds: {card: {}, relic: {}}
zones:
  deck: {contains: 9 card}
"""
GOOD = BAD.replace("deck: {contains: 9 card}", "deck: {contains: [9 card, relic]}")


def check(index: ModelIndex) -> Findings:
    if index.every(typed_ast.Box):
        return
    named = {copy.component for copy in index.every(typed_ast.Copy)}
    named.update(one for every in index.every(typed_ast.Every) for one in every.kind.all_components)
    printed = (value for face in faces_of(index.model.components.values()) for value in face.values())
    named.update(value for value in printed if isinstance(value, Component))
    placed = {one.id for model in index.models for one in model.components.values() if one.placements}
    hint = "List it under a zone's `contains`, or take it from `every(KIND)` in an effect."
    for kind in index.model.kinds.values():
        idle = [one for one in kind.components if one.copies and one not in named and one.id not in placed]
        for declared in [kind] if len(idle) == len(kind.components) > 1 else idle:
            yield Finding(declared.span, f"No `{declared.id}` ever enters play.", hint)
