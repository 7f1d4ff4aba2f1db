"""A rule that asks about, ends or waits for something that is never running there.

`during(x)` and `caused_by(x)` are then always false, and `end x` and `at end of x` stop the game with an error.
"""

from collections import defaultdict
from collections.abc import Iterator

from rulewright.lint.checks import Finding, Findings, ModelIndex
from rulewright.model import typed_ast
from rulewright.model.declarations import Routine, RuleEvent
from rulewright.model.entry_points import GAME
from rulewright.model.walk import parts

CLAIMS_ABSENCE = True
BAD = """
phases:
  game: {steps: [spring, autumn]}
  spring: {turn: gain 1 wood}
  autumn: {turn: end spring}
"""
GOOD = BAD.replace("autumn: {turn: end spring}", "autumn: {turn: end autumn}")


def check(index: ModelIndex) -> Findings:
    asked: dict[str, list[typed_ast.Term | typed_ast.Statement]] = defaultdict(list)
    for cause in index.every(typed_ast.CauseOf):
        if cause.name:
            asked[cause.name].append(cause)
    for during in index.every(typed_ast.During):
        asked[during.event].append(during)
    for statement in index.home:
        if isinstance(statement, typed_ast.End) or (isinstance(statement, typed_ast.Delay) and not statement.at_start):
            asked[statement.scope].append(statement)
    # The interpreter works these out at any time.
    anytime = [one for kind in index.model.kinds.values() if (one := kind.holder_rule)]
    anytime += [one for resource in index.model.resources for one in resource.formulas]
    anytime += [*index.model.invariants.values(), *index.model.advice]
    # A block that is given to a procedure, or that can interrupt, does not run where it is written.
    blocks = index.flow.blocks_in(run.effect for run in index.every(typed_ast.RunEffect))
    elsewhere = {*index.interruptions, *parts(*blocks)}
    for name, found in asked.items():
        inside = index.reached_from([*anytime, *_openers(index, name)]) if name != GAME else index.reachable
        for part in found:
            if part not in elsewhere and index.home[part] in index.reachable - inside:
                yield Finding(part.span, f"`{name}` is never running when play gets here.")


def _openers(index: ModelIndex, name: str) -> Iterator[Routine | RuleEvent]:
    """The routines and events inside which the named one is running."""
    for routine in index.inside:
        if (routine.role == "turn" and name == "turn") or name in (routine.id, routine.event and routine.event.name):
            yield routine
    if event := index.model.events.get(name):
        yield event
        yield from (index.home[hooked] for hooked in index.every(typed_ast.Hooked) if hooked.event is event)
