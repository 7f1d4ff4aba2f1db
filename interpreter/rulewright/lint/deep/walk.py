"""One game, played as people would play it: every option is tried at every choice. A fault ends it, and is kept."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from typing import Any, NamedTuple

from rulewright.diagnostics import Diagnostic, RulesError, limits
from rulewright.engine import results
from rulewright.engine.faults import RULE_FAULTS
from rulewright.engine.game import Game
from rulewright.engine.invariants import InvariantWatch
from rulewright.engine.runner import Runner
from rulewright.engine.session import Session, Step
from rulewright.lint.deep import endless
from rulewright.lint.deep.kinds import broken_invariant, endless_game, fault_in_play, stuck_position
from rulewright.runtime.frames import POINT, Point

_CODES = {"dead-end": stuck_position.CODE, "invariant": broken_invariant.CODE, "endless": endless_game.CODE}


class Move(NamedTuple):
    """A player's answer, and the place in the rules that asked for it."""

    point: Point
    answer: Any


class Walk:
    def __init__(self, session: Session, on_choice: Callable[[Session], None] | None = None) -> None:
        self.session = session
        self.on_choice = on_choice
        """Sees each choice with its legal options, also one that nobody need be asked."""
        self.fault: Diagnostic | None = None
        self.is_in_wording = False
        """Whether the fault is in a prompt or a label, which only a face works out."""
        self.taken_back = 0
        self._watch: InvariantWatch | None = None

    @classmethod
    def begun(
        cls, game: Game, seed: int, on_choice: Callable[[Session], None] | None = None, tests_invariants: bool = True
    ) -> Walk:
        opening, layout = game.opening(None), game._program.layout
        try:
            walk = cls(Session.begun(game, opening, seed), on_choice)
        except RulesError as error:
            walk = cls(Session(game, opening, seed, Runner(layout.world, list(layout.initial), game._copies)))
            walk._stop(error)
            return walk
        walk._watch = InvariantWatch(walk.session) if tests_invariants else None
        walk._settle()
        return walk

    def branch(self) -> Walk:
        """A copy to search in. It tests no invariants, and what fires in it counts for this game."""
        twin = Walk(self.session.clone(), self.on_choice)
        twin.session.runner.abilities = self.session.runner.abilities
        return twin

    @property
    def is_asking(self) -> bool:
        return self.fault is None and not self.session.is_over

    @property
    def length(self) -> int:
        return self.session.last.number

    def moves_since(self, length: int) -> list[Move]:
        steps = self.session.steps_since(length + 1)
        return [Move(step.frame[POINT], step.answer) for step in steps if step.was_asked]

    def answer(self, option: Any) -> None:
        session = self.session
        last, frame = session.last, session.frame
        try:
            session.answer(option, True)
        except RULE_FAULTS as error:
            self._stop(error)
            if session.last is last:  # The answer goes into the history all the same, so that a save repeats it.
                session.last = Step(last, last.number + 1, frame, option, [], True)
        else:
            self._settle()

    def _settle(self) -> None:
        session = self.session
        try:
            while not session.is_over:
                if session.waits_for_chance:
                    session.draw()
                    continue
                self._test_invariants()
                is_asked = session.is_asked()
                if self.on_choice:
                    self.on_choice(session)
                if is_asked:
                    self._word_question()
                    return
                session.answer(session.legal[0], False)
            self._test_invariants()
            results.scores(session)
            results.winners(session)
        except (RulesError, *RULE_FAULTS) as error:
            self._stop(error)

    def _test_invariants(self) -> None:
        """One that cannot be worked out is broken too: it is no fault that play would meet."""
        try:
            if self._watch:
                self._watch(self.session)
        except RulesError as error:
            raise RulesError([replace(error.diagnostics[0], code="invariant")]) from error

    def _word_question(self) -> None:
        frame, question = self.session.frame, self.session.frame[POINT].question
        self.is_in_wording = True
        with self.session.reading() as runner:
            question.prompt(runner.slots, runner, frame)
            for option in self.session.legal if question.label else ():
                question.label(runner.slots, runner, frame, option)
        self.is_in_wording = False

    def _stop(self, error: Exception) -> None:
        found = (error if isinstance(error, RulesError) else self.session.located(error)).diagnostics[0]
        self.fault = replace(found, code=_CODES.get(found.code, fault_in_play.CODE))
        self.session.runner.roll_back(0)
        if self.length > limits.CHOICES_PER_GAME:
            # Nobody has been asked for ages. A replay goes on unasked by itself, so the save needs none of that.
            self.fault = replace(endless.diagnostic(self.session), severity="error")
            while self.session.last.previous and not self.session.last.was_asked:
                self.session.take_back()
                self.taken_back += 1
