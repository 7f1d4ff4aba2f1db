"""A `let` with the name of a resource or a piece of state.

It makes a new name that hides the other, and changes nothing in the game.
"""

import re

from rulewright.lint.checks import Finding, Findings, ModelIndex
from rulewright.model import typed_ast
from rulewright.model.declarations import StateVariable

BAD = """
actions:
  double: |
    let gold = gold * 2
    tell "You have {gold} gold."
"""
GOOD = BAD.replace("let gold = gold * 2", "gold = gold * 2")


def check(index: ModelIndex) -> Findings:
    for let in index.every(typed_ast.Let):
        hidden = index.model.names.get(let.variable.name)
        if isinstance(hidden, StateVariable) and re.search(rf"\blet +{hidden.id}\b", let.span.text):
            hint = f"To change the game's `{hidden.id}`, leave out `let`. Otherwise pick another name."
            message = f"This makes a new `{hidden.id}`, which hides the game's."
            yield Finding(let.span, message, hint, (("the game's", hidden.span),))
