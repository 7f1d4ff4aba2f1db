"""State that no rule reads.

It may be set, but nothing depends on it. State that is only there for the players to see says so with a `label`.
"""

from rulewright.lint.checks import Finding, Findings, ModelIndex
from rulewright.model.declarations import StateVariable

CLAIMS_ABSENCE = True
BAD = """
state: {round: 0, weather: 0}
actions:
  farm: |
    round += 1
    gain 1 wood
"""
GOOD = BAD.replace(", weather: 0", "").replace("gain 1 wood", "gain round wood")


def check(index: ModelIndex) -> Findings:
    for state in index.model.attributes:
        if type(state) is StateVariable and not state.is_implied and state not in index.read_state:
            if state not in index.stored_state:
                yield Finding(state.span, f"Nothing uses `{state.id}`.", "Use it, or delete it.")
            elif not state.own_label:
                hint = "If it is only for the players to see, give it a `label`."
                yield Finding(state.span, f"`{state.id}` is set, but no rule reads it.", hint)
