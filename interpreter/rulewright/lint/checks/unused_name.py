"""A name that is made by `let` or `choose`, and never read.

A choice that nothing reads has no consequence. Often a later line uses another name by mistake.
"""

import re

from rulewright.lint.checks import Finding, Findings, ModelIndex
from rulewright.model import typed_ast

CLAIMS_ABSENCE = True
BAD = """
actions:
  sell: |
    choose n in 1..3
    pay 1 wood
    gain 1 gold
"""
GOOD = BAD.replace("pay 1 wood\n    gain 1 gold", "pay n wood\n    gain n gold")


def check(index: ModelIndex) -> Findings:
    made = [(let.variable, let.span) for let in index.every(typed_ast.Let)]
    made += [(choice.options.variable, choice.span) for choice in index.every(typed_ast.Choose)]
    for variable, span in made:
        is_written = re.search(rf"\b(let|choose) +{re.escape(variable.name)}\b", span.text)
        if is_written and variable not in index.read_variables:
            yield Finding(span, f"Nothing reads `{variable.name}`.", "Use it, or delete the line.")
