"""A choice that can never be made.

It is among an empty range of numbers, or asks for more branches than it has. So it is always a dead end.
"""

from rulewright.lint.checks import Finding, Findings, ModelIndex
from rulewright.lint.inference import literal_value
from rulewright.model import typed_ast

BAD = """
actions:
  bid: |
    choose n in 3..1
    gain n gold
"""
GOOD = BAD.replace("choose n in 3..1", "choose n in 1..3")


def check(index: ModelIndex) -> Findings:
    for numbers in index.every(typed_ast.Operator):
        if numbers.operator == ".." and literal_value(index, numbers) == ():
            yield Finding(numbers.span, "This range has no numbers in it.", "Write the smaller number first.")
    for choice in index.every(typed_ast.Branches):
        fewest, most = (literal_value(index, bound) for bound in choice.bounds) if choice.bounds else (None, None)
        counted = sum(not branch.optional for branch in choice.branches)
        if fewest is not None and fewest > min(counted, fewest if most is None else most):
            yield Finding(choice.span, f"This asks for at least {fewest} of the branches, which cannot be taken.")
