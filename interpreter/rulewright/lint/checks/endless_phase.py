"""A phase that has no way to end.

It repeats, or its turns go on, until something that nothing inside it can bring about; and nothing inside it says `end`
or `win`.
"""

from rulewright.builtins import Effect
from rulewright.diagnostics import Span
from rulewright.lint.checks import Finding, Findings, ModelIndex
from rulewright.lint.inference import can_change, ends_from_inside, has_effect, value_of
from rulewright.model import typed_ast
from rulewright.model.declarations import Routine
from rulewright.model.entry_points import GAME
from rulewright.model.walk import Part

BAD = """
state: {round: 0}
phases:
  game:
    repeat: {until: round == 5}
    turn: gain 1 wood
"""
GOOD = BAD.replace("turn: gain 1 wood", "do: round += 1\n    turn: gain 1 wood")


def check(index: ModelIndex) -> Findings:
    for phase in index.phases:
        for loop in index.inside[index.model.entries[phase.id]]:
            if isinstance(loop, typed_ast.While):
                until = loop.body[0].condition if isinstance(loop.body[0], typed_ast.If) else None
                # Ending a repeated phase ends only this repeat of it.
                if _is_endless(index, index.all_run_by(*loop.body[-1:]), until, index.phases_around(phase)):
                    yield _finding(phase, until, loop.span)
        for turns in phase.body:
            if isinstance(turns, typed_ast.Turns) and not turns.laps:
                done = index.all_run_by(turns)
                passes = turns.passing and has_effect([*done, *index.interruptions], Effect.PASSES)
                if not passes and _is_endless(index, done, turns.until, {phase.id, *index.phases_around(phase)}):
                    yield _finding(phase, turns.until, turns.span)


def _is_endless(index: ModelIndex, done: list[Part], until: typed_ast.Term | None, scopes: set[str]) -> bool:
    done = [*done, *index.interruptions]
    if until and (value_of(until) or can_change(index, until, done)):
        return False
    return ends_from_inside(done).isdisjoint({GAME, *scopes})


def _finding(phase: Routine, until: typed_ast.Term | None, span: Span) -> Finding:
    if until:
        return Finding(until.span, f"`{phase.id}` never ends: nothing that happens in it changes this.")
    hint = "Give it an `until`, or let an effect in it `pass`, `win` or `end` it."
    return Finding(span, f"`{phase.id}` has no way to end.", hint)
