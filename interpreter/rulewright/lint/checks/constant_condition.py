"""A condition that is always true, or is just `true` or `false`.

It compares two numbers that are written out, something with itself, or a count or a resource with a number that it
cannot pass. A condition on a param is not reported, since a param is there to be changed.
"""

from rulewright.lint.checks import Finding, Findings, ModelIndex
from rulewright.lint.comparisons import settled_comparisons
from rulewright.model import typed_ast

BAD = """
resources:
  wood: {max: 5}
actions:
  gather: |
    if wood <= 5: gain 1 wood
"""
GOOD = BAD.replace("wood <= 5", "wood < 5")


def check(index: ModelIndex) -> Findings:
    yield from (Finding(test.span, "This is always true.") for test, outcome in settled_comparisons(index) if outcome)
    for statement in index.every(typed_ast.If):
        if isinstance(statement.condition, typed_ast.Constant) and statement.condition.span.text in ("true", "false"):
            yield Finding(statement.condition.span, f"This is always {statement.condition.span.text}.")
