"""A division by 0.

The game stops with an error when play reaches it.
"""

from rulewright.diagnostics import plural
from rulewright.lint.checks import Finding, Findings, ModelIndex
from rulewright.lint.inference import literal_value, value_of
from rulewright.model import typed_ast

BAD = """
actions:
  share: gain 6 / (player_count - 2) gold
"""
GOOD = BAD.replace("share: gain 6 / (player_count - 2) gold", "share: gain 6 / (player_count - 1) gold")


def check(index: ModelIndex) -> Findings:
    for division in index.every(typed_ast.Operator):
        if division.operator in ("/", "mod") and value_of(divisor := division.operands[1]) == 0:
            if literal_value(index, divisor) == 0 or not _may_be_guarded(index, division):
                yield Finding(divisor.span, f"With {plural(index.model.players, 'player')}, this divides by 0.")


def _may_be_guarded(index: ModelIndex, division: typed_ast.Operator) -> bool:
    """A param that is 0 may mean that the rule is off."""
    around = index.inside[index.home[division]]
    operators = {part.operator for part in around if isinstance(part, typed_ast.Operator)}
    return bool(operators & {"if", "and", "or"}) or any(isinstance(part, typed_ast.If) for part in around)
