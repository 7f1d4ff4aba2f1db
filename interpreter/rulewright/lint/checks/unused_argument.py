"""An argument that a procedure or value takes, and ignores.

Whatever its callers pass changes nothing. One that an ability reads counts as used.
"""

from collections.abc import Iterator

from rulewright.lint.finding import Finding
from rulewright.lint.model_index import ModelIndex
from rulewright.model.declarations import Routine

CODE = "unused-argument"
SEVERITY = "warning"
CLAIMS_ABSENCE = True
BAD = """
procedures:
  fine: {takes: {coins: number}, do: lose 1 gold}
actions:
  poach: fine(3)
"""
GOOD = """
procedures:
  fine: {takes: {coins: number}, do: lose coins gold}
actions:
  poach: fine(3)
"""


def check(index: ModelIndex) -> Iterator[Finding]:
    model = index.model
    for routine in (*model.names.values(), *model.effects.values()):
        if isinstance(routine, Routine):
            for name, parameter in zip(routine.takes, routine.parameters, strict=False):
                if parameter not in index.read_variables:
                    message = f"`{routine.id}` takes `{parameter.name}`, but never reads it."
                    yield Finding(name.span, message, "Use it, or delete it here and in each call.")
