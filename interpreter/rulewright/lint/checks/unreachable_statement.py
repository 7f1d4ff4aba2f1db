"""A line that comes after the effect has ended.

`return`, `stop`, `end` and `win` leave at once, and so does an `if` whose every branch does.
"""

from collections.abc import Iterator
from itertools import pairwise

from rulewright.builtins import Effect
from rulewright.lint.finding import Finding
from rulewright.lint.model_index import ModelIndex
from rulewright.model import typed_ast

CODE = "unreachable-statement"
SEVERITY = "warning"
BAD = """
actions:
  retire: |
    end turn
    gain 5 gold
"""
GOOD = BAD.replace("end turn\n    gain 5 gold", "gain 5 gold\n    end turn")


def check(index: ModelIndex) -> Iterator[Finding]:
    for block in index.blocks:
        for statement, following in pairwise(block):
            if _leaves(statement) and following.span.line > statement.span.line:
                yield Finding(
                    following.span, "This line is never reached.", related=(("play leaves here", statement.span),)
                )
                break


def _leaves(statement: typed_ast.Statement) -> bool:
    match statement:
        case typed_ast.If():
            return any(map(_leaves, statement.then)) and any(map(_leaves, statement.otherwise))
        case typed_ast.Do():
            return Effect.ENDS in statement.verb.effects
    return isinstance(statement, typed_ast.Return | typed_ast.Stop | typed_ast.End)
