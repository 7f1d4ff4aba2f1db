"""State that is read, but keeps its start for the whole game.

Either the line that should change it is missing, or it is a constant and belongs under `params`.
"""

from collections.abc import Iterator

from rulewright.lint.finding import Finding
from rulewright.lint.model_index import ModelIndex
from rulewright.lint.queries import read_state, stored_state
from rulewright.model import typed_ast
from rulewright.model.declarations import StateVariable

CODE = "state-never-set"
SEVERITY = "warning"
CLAIMS_ABSENCE = True
BAD = """
state: {price: 2}
actions:
  sell: gain price gold
"""
GOOD = BAD.replace("sell: gain price gold", "sell: |\n    gain price gold\n    price -= 1")


def check(index: ModelIndex) -> Iterator[Finding]:
    for state in read_state(index) - stored_state(index.every(typed_ast.Store)):
        if type(state) is StateVariable:
            hint = "Set it somewhere, or make it a param."
            yield Finding(state.span, f"`{state.id}` is read, but nothing ever sets it.", hint)
