"""A line that changes nothing.

It sets something to itself, gains or pays 0, or draws from a zone into the same zone.
"""

from rulewright.lint.checks import Finding, Findings, ModelIndex
from rulewright.lint.inference import literal_value
from rulewright.model import typed_ast
from rulewright.model.walk import shape
from rulewright.values import bundles

BAD = """
state: {record: 0}
actions:
  boast: record = record
"""
GOOD = BAD.replace("boast: record = record", "boast: record = wood")


def check(index: ModelIndex) -> Findings:
    for store in index.every(typed_ast.Store):
        if shape(store.target) == shape(store.value):
            yield Finding(store.span, f"This sets `{store.target.span.text}` to itself.")
    for let in index.every(typed_ast.Let):
        if isinstance(let.value, typed_ast.Local) and let.value.variable is let.variable:
            yield Finding(let.span, f"This sets `{let.variable.name}` to itself.")
    # Under a label the amount is a name, so a `gain 0` that is there for abilities to modify is not reported.
    for amount, call in index.given_as("gained", "paid", "lost").items():
        if literal_value(index, amount) == bundles.NOTHING:
            yield Finding(call.span, "The amount here is nothing.")
    for do in index.every(typed_ast.Do):
        ends = do.verb.given_as(do.arguments, "source", "refilled", "target")
        if len(ends) == 2 and shape(ends[0]) == shape(ends[1]):
            yield Finding(do.span, "This draws from a zone into the same zone.")
