"""Arguments that seem to be in the wrong order.

One has the name of another of the things that the procedure or value takes, and the types do not tell them apart.
"""

from itertools import permutations

from rulewright.lint.checks import Finding, Findings, ModelIndex
from rulewright.model import typed_ast

BAD = """
procedures:
  trade:
    takes: {given: number, taken: number}
    do: |
      pay given wood
      gain taken gold
actions:
  sell: |
    choose given in 1..3
    let taken = 2 * given
    trade(taken, given)
"""
GOOD = BAD.replace("trade(taken, given)", "trade(given, taken)")


def check(index: ModelIndex) -> Findings:
    for call in index.every(typed_ast.Call):
        # A recursive call may well turn its arguments round.
        if len(call.arguments) > 1 and index.home[call] is not call.routine:
            pairs = list(zip(call.routine.parameters, call.arguments, strict=False))
            for (wanted, given), (other, others) in permutations(pairs, 2):
                if wanted.type.kind == other.type.kind and _name(given) == other.name != _name(others):
                    order = ", ".join(parameter.name for parameter in call.routine.parameters)
                    message = f"`{given.span.text}` is given as `{wanted.name}`, and not as `{other.name}`."
                    yield Finding(given.span, message, f"The order is `{call.routine.id}({order})`.")
                    break


def _name(argument: typed_ast.Term) -> str:
    return argument.span.text.rpartition(".")[2]
