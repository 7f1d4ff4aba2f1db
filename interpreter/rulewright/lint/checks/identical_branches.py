"""Two branches that do the same.

Then the test or the choice between them makes no difference. One was probably copied and not changed.
"""

from itertools import combinations

from rulewright.lint.checks import Finding, Findings, ModelIndex
from rulewright.lint.inference import value_of
from rulewright.model import typed_ast
from rulewright.model.walk import shape

BAD = """
actions:
  gather: |
    choose one of:
      chop: gain 1 wood
      dig: gain 1 wood
"""
GOOD = BAD.replace("dig: gain 1 wood", "dig: gain 1 stone")


def check(index: ModelIndex) -> Findings:
    forks = (one for one in index.home if isinstance(one, typed_ast.If | typed_ast.May))
    pairs = [(fork.then, fork.otherwise) for fork in forks if not _picks_the_face(index, fork)]
    for choice in index.every(typed_ast.Branches):
        # Where several may be taken, two alike are a way to take one thing twice.
        if choice.bounds and value_of(choice.bounds[1]) == 1:
            plain = [branch.body for branch in choice.branches if not branch.condition and not branch.optional]
            pairs += combinations(plain, 2)
    for first, second in pairs:
        if first and second and first[0].span.text == second[0].span.text and shape(first) == shape(second):
            related = (("the other one", first[0].span),)
            yield Finding(second[0].span, "This branch does the same as another.", related=related)


def _picks_the_face(index: ModelIndex, fork: typed_ast.If | typed_ast.May) -> bool:
    """The checker writes those tests, and two faces may well be alike in one field."""
    return isinstance(fork, typed_ast.If) and bool(index.home[fork].by_face) and fork.span == fork.condition.span
