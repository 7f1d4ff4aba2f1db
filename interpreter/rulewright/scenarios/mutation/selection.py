"""Selects the scenarios that could notice a mutant.

Until a scenario reaches the changed line it plays as before, so one run of the unchanged rules is enough to tell.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rulewright.model import typed_ast
from rulewright.model.declarations import Model, Routine
from rulewright.model.scenario import Scenario
from rulewright.model.walk import Part, children
from rulewright.scenarios.coverage import written_routines
from rulewright.scenarios.mutation.sites import Site, sites_in
from rulewright.scenarios.suite import ScenarioResult

Line = tuple[str, int]


class RankedScenario(NamedTuple):
    scenario: Scenario
    doubts: tuple[bool, ...]
    """Reasons to run it late, gravest first: it only tries the line; it names neither the definition, nor the field."""
    lines: int
    """How many lines it runs. A scenario with few is more likely to be about the changed one."""


def _words(text: object) -> set[str]:
    return set(re.findall(r"\w+", str(text)))


class ScenarioSelector:
    """For one suite, from outcomes that recorded their lines. In doubt, a scenario is taken to reach a change."""

    def __init__(self, model: Model, outcomes: Sequence[ScenarioResult]) -> None:
        self.sites = list(sites_in(model))
        self._outcomes = outcomes
        self._scenario_words = [_words(str(outcome.scenario.node.plain()).replace("\\n", " ")) for outcome in outcomes]
        self._constants = [(site, _words(site.node.text)) for site in self.sites if not site.is_played]
        self._backs = {field.id for kind in model.kinds.values() for field in kind.back}
        self._on_line: dict[Line, set[Line]] = defaultdict(set)
        """The statements that have a part on a line, each by the line that it starts on."""
        self._naming: dict[str, set[Line]] = defaultdict(set)
        for routine in _all_routines(model):
            for statement in routine.body:
                self._index(statement, ("", 0))

    def _index(self, part: Part, statement: Line) -> None:
        if isinstance(part, typed_ast.Statement):
            statement = part.span.file.name, part.span.line
        if isinstance(part, typed_ast.Statement | typed_ast.Term):
            statements = self._on_line[part.span.file.name, part.span.line]
            if statement not in statements:
                statements.add(statement)
                for word in _words(part.span.source_line):
                    self._naming[word].add(statement)
        for inner in (*children(part), *(part.turn.body if isinstance(part, typed_ast.Turns) else ())):
            self._index(inner, statement)

    def ranked_scenarios(self, site: Site, line: int) -> list[RankedScenario]:
        """The scenarios that may reach a change on this line, the likeliest to notice it first."""
        found = []
        names = set() if site.is_played else self._names_for(site, set())
        if site.is_played:
            statements = self._on_line.get((site.node.span.file.name, line))
        else:
            statements = None if names is None else {one for name in names for one in self._naming.get(name, ())}
        for outcome, words in zip(self._outcomes, self._scenario_words, strict=True):
            visited = outcome.coverage.visited
            runs = statements is None or not statements.isdisjoint(visited) or not words.isdisjoint(names or ())
            if runs or not outcome.coverage.tried.isdisjoint(statements or ()):
                doubts = (not runs, site.owner not in words, site.field not in words)
                found.append(RankedScenario(outcome.scenario, doubts, len(visited)))
        return sorted(found, key=lambda ranked: (ranked.doubts, ranked.lines))

    def _names_for(self, site: Site, found: set[str]) -> set[str] | None:
        """The names through which play reads a constant. None if it shapes the game before play, as a size does."""
        name = site.owner if site.role == "param" else site.field
        if not name or name in self._backs:
            return None
        if name not in found:
            found.add(name)
            users = (other for other, words in self._constants if name in words) if site.role == "param" else ()
            if any(self._names_for(user, found) is None for user in users):
                return None
        return found


def _all_routines(model: Model) -> Iterator[Routine]:
    yield from written_routines(model)
    yield from (*model.entries.values(), *model.game_scoring.routines, *model.campaign_routines)
    yield from filter(None, (ability.condition for ability in model.abilities))
    yield from (formula for resource in model.resources for formula in resource.formulas)
    yield from filter(None, (kind.holder_rule for kind in model.kinds.values()))
