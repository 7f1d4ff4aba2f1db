"""A pack made ready to play."""

from __future__ import annotations

import operator
import secrets
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

from rulewright.compiler.program import Program, compile_model
from rulewright.diagnostics import Report, RulesError, Span, did_you_mean, listed
from rulewright.engine.copies import Copies
from rulewright.engine.playout import set_up
from rulewright.engine.saves import Save, inside_save, replayed, span_of_key
from rulewright.engine.session import Session
from rulewright.engine.state import State
from rulewright.model.build import check_pack, run_later_checks
from rulewright.model.openings import Opening, ordinary_opening, scenario_opening
from rulewright.packs.edits import Edit
from rulewright.packs.nodes import Node
from rulewright.packs.pack import Pack, Recipe, assemble
from rulewright.packs.scenario_files import read_scenarios

_SEEDS = 2**64


@dataclass(frozen=True)
class Staging:
    """Scenarios to compile with the rules. They share their settings."""

    scenarios: Sequence[Node] = ()
    helpers: Sequence[Edit] = ()
    records_lines: bool = False
    overrides: Sequence[tuple[str, Node]] = field(default=())
    counts_abilities: bool = False
    """For the deep lint. Recording lines implies it."""


class Game:
    """The rules, checked and compiled for one number of players. It never changes, and starts any number of games."""

    def __init__(self, recipe: Recipe, players: int | None = None, staging: Staging | None = None) -> None:
        staging, report = staging or Staging(), Report()
        pack = assemble(recipe, report, staging.helpers, staging.overrides)
        self.id, self.title = pack.id, pack.title
        self.players = _player_count(pack, players)
        context = check_pack(pack, self.players, report)
        report.raise_errors()
        self._openings: dict[str | None, Opening] = {None: ordinary_opening(context)}
        self._faulty_scenarios: dict[str, RulesError] = {}
        for scenario in staging.scenarios:
            context.report = Report()
            with context.report.recovering():
                opening = scenario_opening(context, scenario)
                run_later_checks(context)
                context.report.raise_errors()
                self._openings[scenario.text_at("name")] = opening
            if scenario.text_at("name") not in self._openings:
                self._faulty_scenarios[scenario.text_at("name")] = RulesError(context.report.diagnostics)
        self._recipe, self._model, self._records_lines = recipe, context.model, staging.records_lines
        self._counts_abilities = staging.counts_abilities or staging.records_lines

    @cached_property
    def _program(self) -> Program:
        """Compiled when first played, since linting the scenarios needs only the checks."""
        wanted = (routine for opening in self._openings.values() for routine in opening.routines)
        return compile_model(self._model, wanted, self._records_lines, self._counts_abilities)

    @cached_property
    def _copies(self) -> Copies:
        return Copies(self._program.layout)

    def _compiled(self) -> Game:
        """Compile now, so that a pack past a limit is refused here and not at the first game."""
        _ = self._program
        return self

    def start(self, seed: int | None = None) -> State:
        """A new game at its first decision. The same rules, seed and choices give the same game on every machine."""
        seed = secrets.randbelow(2**32) if seed is None else operator.index(seed) % _SEEDS
        session = Session.begun(self, self._openings[None], seed)
        set_up(session)
        return State(session)

    def _opening(self, scenario: str | None) -> Opening:
        if scenario in self._faulty_scenarios:
            raise self._faulty_scenarios[scenario]
        return self._openings[scenario]

    def __repr__(self) -> str:
        return f"<Game {self.id} for {self.players}>"


def _player_count(pack: Pack, players: int | None) -> int:
    allowed = pack.player_counts
    if players is not None and players not in allowed:
        message = f"{pack.title} is for {listed(allowed, 'or')} players, not {players}."
        raise RulesError.at(pack.header.entries["players"].span, "player-count", message)
    return allowed[0] if players is None else players


def staged_game(recipe: Recipe, scenario_name: str) -> Game:
    """The game of one scenario, from the pack or from one of its expansions."""
    report = Report()
    files = [read_scenarios(pack, report) for pack in (recipe.base, *recipe.expansions)]
    report.raise_errors()
    by_name = {scenario.text_at("name"): scenario for found in files for scenario in found.scenarios}
    if scenario_name not in by_name:
        where = recipe.base.file("scenarios", "")
        hint = did_you_mean(scenario_name, by_name)
        raise RulesError.at(Span(where), "unknown-name", f"There is no scenario named `{scenario_name}`.", hint)
    scenario = by_name[scenario_name]
    helpers = [helper for found in files for helper in found.helpers]
    staging = Staging([scenario], helpers, overrides=list(scenario.entries_at("set").items()))
    return Game(recipe, int(scenario.text_at("players", "0")) or None, staging)


def resumed(save: Save, current: Recipe | None = None) -> State:
    """Open a save under the rules inside it, or under `current` ones."""
    recipe = current or inside_save(save)
    try:
        game = Game(recipe, save.players) if save.scenario is None else staged_game(recipe, save.scenario)
    except RulesError as error:
        if (fault := error.diagnostics[0]).code != "player-count":
            raise
        # Here the count comes from the file, so it is not the user who asked for the wrong one.
        code, start = (
            ("divergence", "Under today's rules") if current else ("damaged-save", "This saved game is damaged:")
        )
        raise RulesError.at(span_of_key(save.file, "players"), code, f"{start} {fault.message}") from None
    return State(replayed(game, save, is_current=current is not None))
