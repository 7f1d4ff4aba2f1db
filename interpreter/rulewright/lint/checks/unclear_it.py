"""An `it` that stands inside two lists, both of whose items have names.

It means the inner item, though it is easily meant for the outer one. Write the item's name.
"""

from rulewright.lint.checks import Finding, Findings, ModelIndex
from rulewright.model import typed_ast
from rulewright.model.walk import parts

BAD = """
actions:
  guess: |
    choose n in 1..4 where any(it == 2 * half for half in 1..2)
    gain n wood
"""
GOOD = BAD.replace("any(it ==", "any(n ==")


def check(index: ModelIndex) -> Findings:
    for outer in index.every(typed_ast.Query):
        for inner in parts(outer.condition) if outer.condition else ():
            if isinstance(inner, typed_ast.Query) and inner.result and inner.variable.name != "it":
                for use in parts(inner.result):
                    if isinstance(use, typed_ast.Local) and use.variable is inner.variable and use.span.text == "it":
                        own, other = inner.variable.name, outer.variable.name
                        yield Finding(use.span, f"This `it` is `{own}`, and not `{other}`.", "Write the one you mean.")
