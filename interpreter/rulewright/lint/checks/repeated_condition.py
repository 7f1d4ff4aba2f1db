"""A condition that was just tested.

An `else if` with the condition of an earlier branch is never taken, and `A and A` says nothing more than `A`. The
second was probably copied and not changed.
"""

from rulewright.lint.checks import Finding, Findings, ModelIndex
from rulewright.model import typed_ast
from rulewright.model.walk import shape

BAD = """
actions:
  trade: |
    if wood > 2: gain 2 gold
    else if wood > 2: gain 1 gold
"""
GOOD = BAD.replace("else if wood > 2: gain 1 gold", "else if stone > 2: gain 1 gold")


def check(index: ModelIndex) -> Findings:
    for statement in index.every(typed_ast.If):
        later = statement
        while len(later.otherwise) == 1 and isinstance(later.otherwise[0], typed_ast.If):
            later = later.otherwise[0]
            yield from _if_same(statement.condition, later.condition)
    for both in index.every(typed_ast.Operator):
        if both.operator in ("and", "or"):
            left, right = both.operands
            while isinstance(left, typed_ast.Operator) and left.operator == both.operator:
                yield from _if_same(left.operands[1], right)
                left = left.operands[0]
            yield from _if_same(left, right)


def _if_same(first: typed_ast.Term, second: typed_ast.Term) -> Findings:
    if first.span.text == second.span.text and shape(first) == shape(second):
        yield Finding(second.span, "This has been tested already.", related=(("the first test", first.span),))
