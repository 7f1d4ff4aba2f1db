"""A pick is kept in hidden state, but made in the open.

Every choice goes into everyone's log unless it is made `secretly` or `simultaneously`, so the others know what was
stored.
"""

from rulewright.lint.checks import Finding, Findings, ModelIndex
from rulewright.model import typed_ast
from rulewright.model.declarations import StateVariable
from rulewright.model.walk import parts

BAD = """
state:
  bid: {per: player, seen_by: owner}
actions:
  seal: |
    choose n in 0..5
    bid = n
"""
GOOD = BAD.replace("choose n in 0..5", "choose n in 0..5 secretly")


def check(index: ModelIndex) -> Findings:
    in_the_open = {choice.options.variable: choice for choice in index.every(typed_ast.Choose) if not choice.manner}
    for choice in parts(*index.every(typed_ast.Simultaneous)):
        if isinstance(choice, typed_ast.Choose):
            in_the_open.pop(choice.options.variable, None)
    for store in index.every(typed_ast.Store):
        match store:
            case typed_ast.Store(
                target=typed_ast.Member(attribute=StateVariable() as state), value=typed_ast.Local(variable=picked)
            ):
                is_hidden = state.audience != "everyone" and not state.announced
                if is_hidden and picked in in_the_open and picked.type.kind != "piece":
                    message = f"Everyone sees this pick, although it is kept in the hidden `{state.id}`."
                    yield Finding(in_the_open[picked].span, message, "End the line with `secretly`.")
