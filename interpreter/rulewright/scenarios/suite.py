"""Reads, checks and plays the scenarios of a pack. Those with the same players and settings share one `Game`."""

from collections.abc import Iterator, Sequence
from copy import copy
from dataclasses import dataclass, field, replace
from typing import Self

from rulewright.diagnostics import Diagnostic, Report, RulesError, did_you_mean
from rulewright.engine import Coverage, Game
from rulewright.model.checked_rules import Staging
from rulewright.model.scenario import Scenario, scenario_files
from rulewright.packs.clauses import clauses_of
from rulewright.packs.finder import sources_inside
from rulewright.packs.pack import Pack, RuleSources, assemble, valid_pack
from rulewright.packs.sources import PackText
from rulewright.scenarios.runner import ScenarioRun


@dataclass
class ScenarioResult:
    scenario: Scenario
    failures: list[Diagnostic]
    coverage: Coverage = field(default_factory=Coverage)

    @property
    def name(self) -> str:
        return self.scenario.name


def _for_these_players(scenarios: list[Scenario], text: PackText, pack: Pack) -> list[Scenario]:
    """Those of one pack's scenarios whose number of players is not ruled out by an expansion that it does not know."""
    known = [one for one in pack.expansions if one.text == text]
    for expansion in known:
        known += [one for one in pack.expansions if one.id in expansion.requires and one not in known]
    if not scenarios or len(known) == len(pack.expansions):
        return scenarios
    fewest = assemble(replace(pack.sources, expansions=tuple(one.text for one in known)), Report()).player_counts[0]
    return [scenario for scenario in scenarios if (scenario.players or fewest) in pack.player_counts]


class Suite:
    """With expansions, it includes the scenarios of the game and of each, but for those waived or for other counts.

    `only` narrows it to the scenarios of one of the packs.
    """

    def __init__(self, sources: RuleSources, only: PackText | None = None, records_lines: bool = False) -> None:
        self.sources, self.records_lines = sources, records_lines
        self.report = Report()
        """What is wrong with the scenario files themselves."""
        pack = valid_pack(sources)
        self._usual_players = pack.player_counts[0]
        files = scenario_files(pack, self.report)
        self.helpers = [helper for found in files.values() for helper in found.helpers]
        self.clauses = clauses_of(tuple(files))

        names = [scenario.name for found in files.values() for scenario in found.scenarios]
        self.waived = {name: span for one in pack.expansions for name, span in one.waives.items()}
        for name, span in self.waived.items():
            if name not in names:
                self.report.error(span, "unknown-name", "There is no scenario of this name.", did_you_mean(name, names))
        self.inherited = set(files[sources.base].scenarios if sources.expansions else ())
        """The game's own scenarios, which were written without the expansions in mind."""
        self.scenarios = [
            scenario
            for text, found in files.items()
            if only in (None, text)
            for scenario in _for_these_players(found.scenarios, text, pack)
            if scenario.name not in self.waived
        ]
        self.games: dict[str, Game | RulesError] = {}

    def staging_key(self, scenario: Scenario) -> str:
        """The same for scenarios that can share one compiled game."""
        usual = None if scenario.settings else self._usual_players  # a setting may change the player counts
        return f"{scenario.players or usual} {scenario.settings_key}"

    def game_for(self, scenario: Scenario) -> Game:
        key = self.staging_key(scenario)
        if key not in self.games:
            alike = [other for other in self.scenarios if self.staging_key(other) == key]
            staging = Staging(alike, self.helpers, self.records_lines)
            try:
                self.games[key] = Game(self.sources, scenario.players, staging)
            except RulesError as error:
                self.games[key] = error
        game = self.games[key]
        if isinstance(game, RulesError):
            raise RulesError(game.diagnostics)
        return game

    def check(self, scenario: Scenario) -> None:
        """Raise the errors that can be found without playing the scenario."""
        report = Report()
        for clause in scenario.covers:
            if clause.text not in self.clauses:
                near = did_you_mean(clause.text, self.clauses)
                hint = near or "A clause is a line of RULES.md like `- ABC-001 Text`."
                report.error(clause.span, "unknown-name", f"There is no clause `{clause.text}`.", hint)
        with report.recovering():
            self.game_for(scenario).opening(scenario.name)
        report.raise_errors()

    def faults(self) -> Iterator[Diagnostic]:
        """All that `check` finds. An expansion that outdates one of the game's scenarios gets only a warning."""
        yield from self.report.diagnostics
        for scenario in self.scenarios:
            try:
                self.check(scenario)
            except RulesError as error:
                if scenario not in self.inherited:
                    yield from error.diagnostics
                    continue
                hint = f"If that is meant, list `{scenario.name}` under the expansion's `waives`."
                yield from (replace(found, severity="warning", hint=hint) for found in error.diagnostics[:1])

    def under(self, sources: RuleSources, scenarios: Sequence[Scenario]) -> Self:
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
