"""An argument that a procedure or value takes, and ignores.

Whatever its callers pass changes nothing. One that an ability reads counts as used.
"""

from rulewright.lint.checks import Finding, Findings, ModelIndex
from rulewright.model.declarations import Routine

CLAIMS_ABSENCE = True
BAD = """
procedures:
  fine: {takes: {coins: number}, do: lose 1 gold}
actions:
  poach: fine(3)
"""
GOOD = BAD.replace("lose 1 gold", "lose coins gold")


def check(index: ModelIndex) -> Findings:
    model = index.model
    for routine in (*model.names.values(), *model.effects.values()):
        if isinstance(routine, Routine):
            for name, parameter in zip(routine.takes, routine.parameters, strict=False):
                if parameter not in index.read_variables:
                    message = f"`{routine.id}` takes `{parameter.name}`, but never reads it."
                    yield Finding(name.span, message, "Use it, or delete it here and in each call.")
