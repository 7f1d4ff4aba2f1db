"""Plays on from a position, and takes it all back.

Listing a decision's legal options costs several times as much as playing one. So a look-ahead plays an option without
asking, and takes it back if it meets a dead end. A fault in the rules counts as a dead end here: it is an error only if
the real game gets there.

A *move* is all that a player decides up to the end of their turn, or outside it, until another player is asked.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from rulewright.engine.faults import RULE_FAULTS
from rulewright.engine.runner import is_ordinary
from rulewright.engine.session import Session
from rulewright.runtime import chance
from rulewright.runtime.chance import Dice
from rulewright.runtime.frames import CHOICE, FINISHED, PLAYER, POINT, RISKY, Frame
from rulewright.runtime.world import DRAWS, SEED, TURN

Mark = tuple[Frame, int]
"""A position to come back to."""
Line = list[Any]
"""One player's answers, in order."""

_LONGEST_MOVE = 80
_STUMBLES_BEFORE_CARE = 12
_MOST_STUMBLES = 200


class Lookahead:
    def __init__(self, session: Session, dice: Dice) -> None:
        self.session, self.dice = session.clone(), dice
        self.runner, self.frame = self.session.runner, session.frame
        self.runner.explaining = False
        self.players = session.game.players
        self.start = self.mark()
        self._stumbles = 0

    def mark(self) -> Mark:
        return self.frame, len(self.runner.journal)

    def back_to(self, mark: Mark) -> None:
        self.frame = mark[0]
        self.runner.roll_back(mark[1])

    @property
    def is_over(self) -> bool:
        return bool(self.frame[POINT].waits_for == FINISHED)

    @property
    def asked(self) -> int | None:
        """The player who is to choose; none if it is chance or an automaton, or the game is over."""
        frame = self.frame
        return frame[PLAYER] if frame[POINT].waits_for == CHOICE and frame[PLAYER] < self.players else None

    def is_free(self, option: Any) -> bool:
        """Whether it is a free action, after which the same question comes again."""
        free = self.frame[POINT].question.free
        return bool(free) and option[0] in free

    def has_move_ended(self, seat: int, since: Mark) -> bool:
        if self.frame[POINT].waits_for == FINISHED:
            return True
        if self.runner.slots[TURN] != seat and self.asked not in (seat, None):
            return True
        return any(write[0] == TURN for write in self.runner.journal[since[1] :])

    def reseed(self) -> None:
        """Let chance fall otherwise from here on."""
        self.runner.put(SEED, self.dice.below(2**64))

    def legal(self) -> Sequence[Any]:
        self.runner.refill()
        try:
            return self.runner.legal(self.frame)
        except RULE_FAULTS:
            return ()

    def play(self, option: Any) -> bool:
        """Answer, and run on to the next question. At a dead end, change nothing."""
        runner = self.runner
        written = len(runner.journal)
        runner.refill()
        try:
            self.frame = runner.answer(self.frame, option)
        except RULE_FAULTS:
            runner.roll_back(written)
            runner.eye, runner.hasty, runner.explaining = 0, False, False
            return False
        return True

    def forced(self) -> Sequence[Any]:
        """What chance or an automaton answers here: one outcome, or none at a dead end."""
        runner, frame, slots = self.runner, self.frame, self.runner.slots
        outcomes = self.legal() if frame[POINT].waits_for == CHOICE else self._candidates()
        if not outcomes or (
            frame[POINT].waits_for == CHOICE and not runner.world.automata[frame[PLAYER] - self.players]
        ):
            return outcomes[:1]
        runner.put(DRAWS, slots[DRAWS] + 1)
        return [outcomes[chance.draw(slots[SEED], slots[DRAWS], len(outcomes))]]

    def finish_move(self, seat: int, since: Mark, plan: Sequence[Any] = ()) -> Line | None:
        """Play the rest of the move that was under way at `since`: by the plan while it fits, and then at random.

        Gives the seat's answers. If there is no way through, gives none, and changes nothing.
        """
        self._stumbles = 0
        line: Line = []
        return line if self._finish(seat, since, plan, line, _LONGEST_MOVE) else None

    def _finish(self, seat: int, since: Mark, plan: Sequence[Any], line: Line, steps_left: int) -> bool:
        if not steps_left or self.has_move_ended(seat, since):
            return True
        here, asked = self.mark(), self.asked
        if asked is None:
            if any(self.play(outcome) for outcome in self.forced()):
                if self._finish(seat, here, plan, line, steps_left - 1):
                    return True
            self.back_to(here)
            return False
        candidates, question = self._candidates(), self.frame[POINT].question
        # Free actions taken at random would squander what the move is about to be judged by.
        options = (
            [option for option in candidates if option[0] not in question.free] if question.free else [*candidates]
        )
        is_planned = asked == seat and bool(plan) and plan[0] in candidates
        while options and self._stumbles < _MOST_STUMBLES:
            option = plan[0] if is_planned else options.pop(self.dice.below(len(options)) if len(options) > 1 else 0)
            if self._may_try(option, candidates) and self.play(option):
                if self._finish(
                    seat, here, plan[1:] if is_planned else () if asked == seat else plan, line, steps_left - 1
                ):
                    if asked == seat:
                        line.insert(0, option)
                    return True
                self.back_to(here)
                self._stumbles += 1
            is_planned = False
        return False

    def _candidates(self) -> Sequence[Any]:
        try:
            return self.runner.candidates(self.frame)
        except RULE_FAULTS:
            return ()

    def _may_try(self, option: Any, candidates: Sequence[Any]) -> bool:
        """After many dead ends the engine's trials are the quicker way, since they remember where they failed."""
        runner, frame, question = self.runner, self.frame, self.frame[POINT].question
        try:
            if question.fallback and option[0] in question.fallback:
                return not any(is_ordinary(question, other) and runner.can_finish(frame, other) for other in candidates)
            return self._stumbles < _STUMBLES_BEFORE_CARE or not frame[RISKY] or runner.can_finish(frame, option)
        except RULE_FAULTS:
            return False
