"""A rule that asks about, ends or waits for something that is never running there.

`during(x)` is then always false, and `end x` and `at end of x` stop the game with an error.
"""

from collections import defaultdict
from collections.abc import Iterator

from rulewright.lint.finding import Finding
from rulewright.lint.survey import Survey
from rulewright.model import typed_ast
from rulewright.model.declarations import Event, Routine
from rulewright.model.entry_points import GAME

CODE = "never-during"
SEVERITY = "warning"
CLAIMS_ABSENCE = True
BAD = """
phases:
  game: {steps: [spring, autumn]}
  spring: {turn: gain 1 wood}
  autumn: {turn: end spring}
"""
GOOD = """
phases:
  game: {steps: [spring, autumn]}
  spring: {turn: gain 1 wood}
  autumn: {turn: end autumn}
"""


def check(survey: Survey) -> Iterator[Finding]:
    asked: dict[str, list[typed_ast.During | typed_ast.End | typed_ast.Delay]] = defaultdict(list)
    for during in survey.every(typed_ast.During):
        asked[during.event].append(during)
    for statement in survey.home:
        if isinstance(statement, typed_ast.End | typed_ast.Delay):
            asked[statement.scope].append(statement)
    # The interpreter works these out at any time.
    anytime = [one for kind in survey.model.kinds.values() if (one := kind.holder_rule)]
    anytime += [one for resource in survey.model.resources if (one := resource.ceiling)]
    anytime += [*survey.model.invariants.values(), *survey.model.hints.values()]
    for name, found in asked.items():
        inside = survey.reached_from([*anytime, *_openers(survey, name)]) if name != GAME else survey.reachable
        for part in found:
            if survey.home[part] in survey.reachable - inside:
                yield Finding(part.span, f"`{name}` is never running when play gets here.")


def _openers(survey: Survey, name: str) -> Iterator[Routine | Event]:
    """What runs while the event does."""
    for routine in survey.inside:
        if (routine.role == "turn" and name == "turn") or (routine.event and routine.event.name == name):
            yield routine
    if event := survey.model.events.get(name):
        yield event
        yield from (survey.home[hooked] for hooked in survey.every(typed_ast.Hooked) if hooked.event is event)
