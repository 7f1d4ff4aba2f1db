"""Plays the scenarios of a pack."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from copy import copy
from dataclasses import dataclass, field

from rulewright.diagnostics import Diagnostic, RulesError
from rulewright.engine.game import Game
from rulewright.model.scenario import Scenario
from rulewright.packs.finder import sources_inside
from rulewright.packs.pack import RuleSources
from rulewright.packs.sources import PackText
from rulewright.scenarios.performance import Performance
from rulewright.scenarios.repertoire import Repertoire


@dataclass
class Outcome:
    scenario: Scenario
    failures: list[Diagnostic]
    lines: set[tuple[str, int]] = field(default_factory=set)
    tried_lines: set[tuple[str, int]] = field(default_factory=set)

    @property
    def name(self) -> str:
        return self.scenario.name


class Suite(Repertoire[Game]):
    def __init__(self, sources: RuleSources, only: PackText | None = None, records_lines: bool = False) -> None:
        super().__init__(Game, sources, only, records_lines)

    def under(self, sources: RuleSources, scenarios: Sequence[Scenario]) -> Suite:
        """Some of the same scenarios, for changed rules."""
        other = copy(self)
        other.sources, other.scenarios, other.records_lines, other.games = sources, list(scenarios), False, {}
        return other

    def run(self, scenario: Scenario) -> Outcome:
        try:
            self.check(scenario)
            performance = Performance(self.game_for(scenario), scenario)
            session = performance.play()
            performance.check_ending()
        except RulesError as error:
            return Outcome(scenario, error.diagnostics)
        return Outcome(scenario, [], session.runner.visited, session.runner.tried)


def suites_of(sources: RuleSources, records_lines: bool = False) -> Iterator[Suite]:
    yield Suite(sources, records_lines=records_lines)
    for expanded in sources_inside(sources):
        yield Suite(expanded, expanded.expansions[0], records_lines)
