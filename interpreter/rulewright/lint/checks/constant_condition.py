"""A condition that is always true, or always false.

It compares two numbers that are written out, something with itself, or a count or a resource with a number that it
cannot pass. A condition on a param is not reported, since a param is there to be changed.
"""

import operator
from collections.abc import Callable
from math import inf

from rulewright.lint.checks import Finding, Findings, ModelIndex
from rulewright.lint.inference import caps, literal_value
from rulewright.model import typed_ast
from rulewright.model.declarations import Attribute
from rulewright.model.walk import shape

BAD = """
resources:
  wood: {max: 5}
actions:
  boast: |
    if wood > 5: gain 1 wood
"""
GOOD = BAD.replace("if wood > 5: gain 1 wood", "if wood < 5: gain 1 wood")


Range = tuple[float, float]
_COMPARISONS: dict[str, Callable[[float, float], bool]] = {
    "<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge, "==": operator.eq, "!=": operator.ne,
}  # fmt: skip


def check(index: ModelIndex) -> Findings:
    # Setting a resource with `=` ignores its bounds.
    bounded = (one for one in index.model.resources if one not in index.stored_state and not one.lies_on)
    most = caps(index)
    bounds: dict[Attribute, Range] = {one: (one.least, most.get(one, inf)) for one in bounded}
    for test in index.every(typed_ast.Operator):
        # An invariant is meant to be always true, and so is the test that the checker puts before a roll.
        is_written = test.operands[-1].span != test.span
        if test.operator in _COMPARISONS and is_written and index.home[test] not in index.model.invariants.values():
            if (outcome := _outcome(index, test, bounds)) is not None:
                yield Finding(test.span, f"This is always {'true' if outcome else 'false'}.")
    for statement in index.every(typed_ast.If):
        if statement.condition.span.text in ("true", "false"):
            yield Finding(statement.condition.span, f"This is always {statement.condition.span.text}.")


def _outcome(index: ModelIndex, test: typed_ast.Operator, bounds: dict[Attribute, Range]) -> bool | None:
    compare, (left, right) = _COMPARISONS[test.operator], test.operands
    if left.span.text == right.span.text and left.span != right.span and shape(left) == shape(right):
        return compare(0, 0)
    if left.type.kind != "number":
        return None
    (a, b), (c, d) = (_range(index, side, bounds) for side in test.operands)
    if test.operator in ("==", "!=") and a <= d and c <= b and not a == b == c == d:
        return None
    outcomes = {compare(x, y) for x in (a, b) for y in (c, d)}
    return outcomes.pop() if len(outcomes) == 1 else None


def _range(index: ModelIndex, term: typed_ast.Term, bounds: dict[Attribute, Range]) -> Range:
    if (value := literal_value(index, term)) is not None:
        return value, value
    if isinstance(term, typed_ast.Apply) and term.builtin.is_never_negative:
        return 0, inf
    return bounds.get(term.attribute, (-inf, inf)) if isinstance(term, typed_ast.Member) else (-inf, inf)
