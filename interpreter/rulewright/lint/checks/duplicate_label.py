"""Two actions that players cannot tell apart.

They have the same label, so a list of options shows the same words twice.
"""

from collections.abc import Iterator

from rulewright.lint.finding import Finding
from rulewright.lint.model_index import ModelIndex
from rulewright.model import typed_ast
from rulewright.model.declarations import Routine

CODE = "duplicate-label"
SEVERITY = "warning"
BAD = """
actions:
  chop: {label: Gather, do: gain 1 wood}
  dig: {label: Gather, do: gain 1 stone}
"""
GOOD = """
actions:
  chop: {label: Gather wood, do: gain 1 wood}
  dig: {label: Gather stone, do: gain 1 stone}
"""


def check(index: ModelIndex) -> Iterator[Finding]:
    for act in index.every(typed_ast.Act):
        seen: dict[str, Routine] = {}
        for action in index.started_by(act):
            assert isinstance(action, Routine)
            if (label := action.source("label")) and (first := seen.setdefault(label.text, action)) is not action:
                message = f"`{first.id}` and `{action.id}` are offered together, and are both labelled `{label.text}`."
                yield Finding(label.span, message, related=(("the other one", first.span),))
