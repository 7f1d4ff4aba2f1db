"""State that is read, but keeps its start for the whole game.

Either the line that should change it is missing, or it is a constant and belongs under `params`.
"""

from rulewright.lint.checks import Finding, Findings, ModelIndex
from rulewright.model.declarations import StateVariable

CLAIMS_ABSENCE = True
BAD = """
state: {price: 2}
actions:
  sell: gain price gold
"""
GOOD = BAD.replace("sell: gain price gold", "sell: |\n    gain price gold\n    price -= 1")


def check(index: ModelIndex) -> Findings:
    for state in index.read_state - index.stored_state:
        if type(state) is StateVariable:
            hint = (
                "Set it, or `flip` or `rotate` the piece."
                if state.is_implied
                else "Set it somewhere, or make it a param."
            )
            yield Finding(state.span, f"`{state.id}` is read, but nothing ever sets it.", hint)
