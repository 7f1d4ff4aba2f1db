"""Plays the scenarios of a pack."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from copy import copy
from dataclasses import dataclass, field

from rulewright.diagnostics import Diagnostic, RulesError
from rulewright.engine import Coverage
from rulewright.model.scenario import Scenario
from rulewright.packs.finder import sources_inside
from rulewright.packs.pack import RuleSources
from rulewright.scenarios.loader import ScenarioLoader
from rulewright.scenarios.runner import ScenarioRun


@dataclass
class ScenarioResult:
    scenario: Scenario
    failures: list[Diagnostic]
    coverage: Coverage = field(default_factory=Coverage)

    @property
    def name(self) -> str:
        return self.scenario.name


class Suite(ScenarioLoader):
    def under(self, sources: RuleSources, scenarios: Sequence[Scenario]) -> Suite:
        """Some of the same scenarios, for changed rules."""
        other = copy(self)
        other.sources, other.scenarios, other.records_lines, other.games = sources, list(scenarios), False, {}
        return other

    def run(self, scenario: Scenario) -> ScenarioResult:
        try:
            self.check(scenario)
            run = ScenarioRun(self.game_for(scenario), scenario)
            run.play()
            run.check_ending()
        except RulesError as error:
            return ScenarioResult(scenario, error.diagnostics)
        return ScenarioResult(scenario, [], run.state.coverage)


def suites_of(sources: RuleSources, records_lines: bool = False) -> Iterator[Suite]:
    """The suite of these sources, and then one for each expansion that lives inside the game."""
    yield Suite(sources, records_lines=records_lines)
    for expanded in sources_inside(sources):
        yield Suite(expanded, expanded.expansions[0], records_lines)
