"""A `while` whose block cannot change its condition, and never leaves.

Once it starts, the game stops with an error.
"""

from rulewright.lint.checks import Finding, Findings, ModelIndex
from rulewright.lint.inference import can_change, ends_from_inside, value_of
from rulewright.model import typed_ast
from rulewright.model.walk import parts

BAD = """
actions:
  sell_all: |
    while wood > 0:
      gain 1 gold
"""
GOOD = BAD.replace("gain 1 gold", "pay 1 wood\n      gain 1 gold")


def check(index: ModelIndex) -> Findings:
    for loop in index.every(typed_ast.While):
        if loop.span.text.startswith("while") and value_of(loop.condition) is not False:
            leaves = any(isinstance(part, typed_ast.Stop | typed_ast.Return) for part in parts(*loop.body))
            done = [] if leaves else [*index.all_run_by(*loop.body), *index.interruptions]
            if not leaves and not ends_from_inside(done) and not can_change(index, loop.condition, done):
                message = "Nothing in this loop changes its condition, so it never ends."
                yield Finding(loop.condition.span, message, "Change what the condition reads, or leave with `stop`.")
