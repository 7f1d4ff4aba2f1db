"""State that no rule reads.

It may be set, but nothing depends on it. State that is only there for the players to see says so with a `label`.
"""

from collections.abc import Iterator

from rulewright.lint.finding import Finding
from rulewright.lint.model_index import ModelIndex
from rulewright.lint.queries import read_state, stored_state
from rulewright.model import typed_ast
from rulewright.model.declarations import StateVariable

CODE = "unused-state"
SEVERITY = "warning"
CLAIMS_ABSENCE = True
BAD = """
state: {round: 0, weather: 0}
actions:
  farm: |
    round += 1
    gain 1 wood
"""
GOOD = """
state: {round: 0}
actions:
  farm: |
    round += 1
    gain round wood
"""


def check(index: ModelIndex) -> Iterator[Finding]:
    read, stored = read_state(index), stored_state(index.every(typed_ast.Store))
    for state in index.model.attributes:
        if type(state) is StateVariable and state not in read:
            if state not in stored:
                yield Finding(state.span, f"Nothing uses `{state.id}`.", "Use it, or delete it.")
            elif not state.own_label:
                hint = "If it is only for the players to see, give it a `label`."
                yield Finding(state.span, f"`{state.id}` is set, but no rule reads it.", hint)
