"""A line that comes after the effect has ended.

`return`, `stop`, `end` and `win` leave at once, and so does an `if` whose every branch does.
"""

from itertools import pairwise

from rulewright.builtins import Effect
from rulewright.lint.checks import Finding, Findings, ModelIndex
from rulewright.model import typed_ast
from rulewright.model.walk import blocks_of

BAD = """
actions:
  retire: |
    end turn
    gain 5 gold
"""
GOOD = BAD.replace("end turn\n    gain 5 gold", "gain 5 gold\n    end turn")


def check(index: ModelIndex) -> Findings:
    inner = (block for part in index.home if not isinstance(part, typed_ast.Possible) for block in blocks_of(part))
    for block in (*(routine.body for routine in index.inside), *inner):
        for statement, following in pairwise(block):
            if _leaves(statement) and following.span.line > statement.span.line:
                related = (("play leaves here", statement.span),)
                yield Finding(following.span, "This line is never reached.", related=related)
                break


def _leaves(statement: typed_ast.Statement) -> bool:
    match statement:
        case typed_ast.If():
            return any(map(_leaves, statement.then)) and any(map(_leaves, statement.otherwise))
        case typed_ast.AtOnce():
            return any(map(_leaves, statement.body))
        case typed_ast.Do():
            return Effect.ENDS in statement.verb.effects
    return isinstance(statement, typed_ast.Return | typed_ast.Stop | typed_ast.End)
