"""What the scenarios leave untested: clauses of the rules, and lines of effects."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from rulewright.diagnostics import Span
from rulewright.model import typed_ast
from rulewright.model.checked_rules import CheckedRules
from rulewright.model.declarations import Model, Routine
from rulewright.model.types import TEXT
from rulewright.model.walk import Part, children
from rulewright.packs.clauses import Clause
from rulewright.scenarios.suite import ScenarioResult, Suite


@dataclass(frozen=True)
class CoverageReport:
    covered: list[Clause]
    uncovered: list[Clause]
    not_modelled: list[Clause]
    lines: int
    lines_not_run: list[Span]


def measure(suites: Iterable[Suite], outcomes: Iterable[ScenarioResult]) -> CoverageReport:
    """Only a scenario that passes covers anything."""
    passed = [outcome for outcome in outcomes if not outcome.failures]
    named = {clause.text for outcome in passed for clause in outcome.scenario.covers}
    run = {line for outcome in passed for line in outcome.coverage.visited}
    clauses: dict[str, Clause] = {}
    lines: dict[tuple[str, int], Span] = {}
    for suite in suites:
        clauses |= {name: clause for name, clause in suite.clauses.items() if clause.needs_scenario}
        for routine in written_routines(CheckedRules(suite.sources).model):
            if not is_wording(routine):
                lines |= {(span.file.name, span.line): span for span in _statement_spans(routine.body)}
    return CoverageReport(
        [clause for clause in clauses.values() if clause.is_modelled and clause.id in named],
        [clause for clause in clauses.values() if clause.is_modelled and clause.id not in named],
        [clause for clause in clauses.values() if not clause.is_modelled],
        len(lines),
        [lines[line] for line in sorted(lines.keys() - run)],
    )


def is_wording(declared: object) -> bool:
    """Whether it is a value that gives a text. Only a player reads that, so no scenario has to."""
    return isinstance(declared, Routine) and declared.role == "value" and declared.result == TEXT


def written_routines(model: Model) -> Iterator[Routine]:
    yield from (value for value in model.names.values() if isinstance(value, Routine) and value.is_written)
    yield from (routine for routine in model.effects.values() if routine.is_written)
    yield from (routine for component in model.components.values() for routine in component.routines.values())
    yield from (hook.routine for event in model.events.values() for hook in event.hooks)
    yield from (offer.routine for offer in model.offers)
    yield from model.scoring.routines


def _statement_spans(found: Iterable[Part]) -> Iterator[Span]:
    for part in (part for part in found if isinstance(part, typed_ast.Statement | typed_ast.Branch)):
        if isinstance(part, typed_ast.Statement):
            yield part.span
        yield from _statement_spans(part.turn.body if isinstance(part, typed_ast.Turns) else children(part))
