"""Two actions that players cannot tell apart.

They have the same label, so a list of options shows the same words twice.
"""

from rulewright.lint.checks import Finding, Findings, ModelIndex
from rulewright.model import typed_ast
from rulewright.model.declarations import Routine

BAD = """
actions:
  chop: {label: Gather, do: gain 1 wood}
  dig: {label: Gather, do: gain 1 stone}
"""
GOOD = BAD.replace("chop: {label: Gather", "chop: {label: Gather wood").replace("Gather, do", "Gather stone, do")


def check(index: ModelIndex) -> Findings:
    for act in index.every(typed_ast.Act):
        seen: dict[str, Routine] = {}
        for action in index.started_by(act):
            assert isinstance(action, Routine)
            if (label := action.source("label")) and (first := seen.setdefault(label.text, action)) is not action:
                message = f"`{first.id}` and `{action.id}` are offered together, and are both labelled `{label.text}`."
                yield Finding(label.span, message, related=(("the other one", first.span),))
