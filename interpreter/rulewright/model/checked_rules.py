"""The rules checked for one number of players, together with the scenarios that are played under them."""

from collections.abc import Sequence
from dataclasses import dataclass

from rulewright.diagnostics import Report, RulesError
from rulewright.model.build import check_pack, run_later_checks
from rulewright.model.entry_points import Opening, ordinary_opening, scenario_opening
from rulewright.model.scenario import Scenario
from rulewright.packs.edits import Edit
from rulewright.packs.pack import RuleSources, assemble


@dataclass(frozen=True)
class Staging:
    """Scenarios to compile with the rules. They share their settings."""

    scenarios: Sequence[Scenario] = ()
    helpers: Sequence[Edit] = ()
    records_lines: bool = False
    counts_abilities: bool = False
    """Count how often each ability applies, for the deep lint. `records_lines` implies it."""


class CheckedRules:
    """The rules, checked but not compiled. A scenario's errors are raised only when its opening is asked for."""

    def __init__(self, sources: RuleSources, players: int | None = None, staging: Staging | None = None) -> None:
        staging, report = staging or Staging(), Report()
        pack = assemble(sources, report, staging.helpers, staging.scenarios[0].settings if staging.scenarios else ())
        self.id, self.title = pack.id, pack.title
        self.players = pack.player_counts[0] if players is None else players
        if self.players not in pack.player_counts:
            raise pack.wrong_player_count(players)
        context = check_pack(pack, self.players, report, is_for_scenarios=bool(staging.scenarios))
        report.raise_errors()
        self.openings: dict[str | None, Opening] = {None: ordinary_opening(context)}
        self._faulty_scenarios: dict[str, RulesError] = {}
        for scenario in staging.scenarios:
            context.report = Report()
            with context.report.recovering():
                opening = scenario_opening(context, scenario)
                run_later_checks(context)
                context.report.raise_errors()
                self.openings[scenario.name] = opening
            if scenario.name not in self.openings:
                self._faulty_scenarios[scenario.name] = RulesError(context.report.diagnostics)
        self.sources, self.model, self.records_lines = sources, context.model, staging.records_lines
        self.counts_abilities = staging.counts_abilities or staging.records_lines

    def opening(self, scenario: str | None) -> Opening:
        if scenario in self._faulty_scenarios:
            raise self._faulty_scenarios[scenario]
        return self.openings[scenario]
