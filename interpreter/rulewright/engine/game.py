"""A pack made ready to play."""

from __future__ import annotations

import operator
import secrets
from collections.abc import Collection, Sequence
from functools import cached_property

from rulewright.compiler.layout import Layout
from rulewright.compiler.program import Program, compile_model
from rulewright.core import Network, PlayCounts
from rulewright.core.bytecode import DRAWS
from rulewright.diagnostics import Report, RulesError, Span, did_you_mean
from rulewright.engine.criteria import Criteria, Term
from rulewright.engine.factors import FeatureSpace
from rulewright.engine.positions import stand_in
from rulewright.engine.saves import Save, inside_save, span_of_key
from rulewright.engine.session import Session
from rulewright.engine.state import State
from rulewright.model.checked_rules import CheckedRules, Staging
from rulewright.model.declarations import Model, Routine
from rulewright.model.scenario import scenario_files
from rulewright.packs.pack import RuleSources, assemble

_SEEDS = 2**64


class Game(CheckedRules):
    """The rules, checked and compiled for one number of players. It never changes, and starts any number of games."""

    _same_start: Session | None = None
    """The first decision, once it is known that chance has no part in getting there."""

    @cached_property
    def _program(self) -> Program:
        """Compiled when first played."""
        wanted = (routine for opening in self.openings.values() for routine in opening.routines)
        return compile_model(self.model, wanted, self.records_lines, self.counts_abilities)

    def compiled(self) -> Game:
        """Compile now, so that a pack past a limit is refused here and not at the first game."""
        _ = self._program
        return self

    @cached_property
    def features(self) -> FeatureSpace:
        """What a learning bot can tell positions apart by."""
        return FeatureSpace(self._program)

    def criteria(
        self,
        seat: int,
        terms: Sequence[Term],
        opponents: int,
        ranked: Sequence[tuple[Routine, int]] = (),
        network: Network | None = None,
    ) -> Criteria:
        """For `State.judge`."""
        return Criteria(self._program, seat, terms, opponents, ranked, network)

    def start(self, seed: int | None = None) -> State:
        """A new game at its first decision. The same rules, seed and choices give the same game on every machine."""
        seed = secrets.randbelow(2**32) if seed is None else operator.index(seed) % _SEEDS
        if self._same_start:
            session = self._same_start.clone()
            session.machine.seed = seed
            return State(session)
        session = self._blank(seed, None)
        session.begin()
        state = State(session)
        state.run_on()
        if not session.machine.slots[DRAWS] and not self.counts_abilities:
            self._same_start = session.clone()
        return state

    def begin(self, seed: int, scenario: str | None = None) -> State:
        """A new game, or a staged scenario, at its very first question. `run_on` goes on from there."""
        session = self._blank(seed, scenario)
        session.begin()
        return State(session)

    def start_counting(
        self, seed: int, scenario: str | None, counts: PlayCounts, followed: Collection[str] | None
    ) -> State:
        """A game at its first decision, which fills in the counts as it is played forwards. With `followed`, offers
        are counted only for those cards, and actions are not."""
        session = self._blank(seed % _SEEDS, scenario)
        session.machine.count_into(counts, followed)
        session.begin()
        (state := State(session)).run_on()
        return state

    def blank(self, seed: int = 0, scenario: str | None = None) -> State:
        """The table before any rule has run. It cannot be played, but a save of it begins the game when opened."""
        return State(self._blank(seed, scenario))

    def at(self, save: Save) -> State:
        """The position from which a resampled state was saved."""
        session = self._blank(save.seed, save.scenario)
        if not save.position or not stand_in(session, save.position):
            message = "This saved game is damaged: its `position` is not one that these rules can be in."
            raise RulesError.at(span_of_key(save.file, "position"), "damaged-save", message)
        return State(session)

    def _blank(self, seed: int, scenario: str | None) -> Session:
        return Session.blank(self, self._program, self.opening(scenario), seed)

    def __repr__(self) -> str:
        return f"<Game {self.id} for {self.players}>"


def check_size(model: Model) -> None:
    """Raise the error of a pack that has more pieces or state than a game may have, without compiling it."""
    Layout(model)


def staged_game(sources: RuleSources, scenario_name: str) -> Game:
    """The game of one scenario, from the pack or from one of its expansions."""
    report = Report()
    files = scenario_files(assemble(sources, report), report).values()
    report.raise_errors()
    by_name = {scenario.name: scenario for found in files for scenario in found.scenarios}
    if scenario_name not in by_name:
        where = sources.base.file("scenarios", "")
        hint = did_you_mean(scenario_name, by_name)
        raise RulesError.at(Span(where), "unknown-name", f"There is no scenario named `{scenario_name}`.", hint)
    scenario = by_name[scenario_name]
    helpers = [helper for found in files for helper in found.helpers]
    staging = Staging([scenario], helpers)
    return Game(sources, scenario.players, staging)


def resumed(save: Save, current: RuleSources | None = None) -> State:
    """Open a save under the rules inside it, or under `current` ones."""
    sources = current or inside_save(save)
    try:
        game = Game(sources, save.players) if save.scenario is None else staged_game(sources, save.scenario)
    except RulesError as error:
        if (fault := error.diagnostics[0]).code != "player-count":
            raise
        # Here the count comes from the file, so it is not the user who asked for the wrong one.
        code, start = (
            ("divergence", "Under today's rules") if current else ("damaged-save", "This saved game is damaged:")
        )
        raise RulesError.at(span_of_key(save.file, "players"), code, f"{start} {fault.message}") from None
    state = game.at(save) if save.position else game.begin(save.seed, save.scenario)
    for number, move in enumerate(save.moves):
        if why := state.follow(move):
            if current:
                message = f"Under today's rules the game diverges at move {number + 1}, `{move}`: {why}"
            else:
                message = f"This saved game is damaged: its rules do not allow move {number + 1}, `{move}`: {why}"
            raise RulesError.at(save.span_of(number), "divergence" if current else "damaged-save", message)
    state.run_on()
    return state
