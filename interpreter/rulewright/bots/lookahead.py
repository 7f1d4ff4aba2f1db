"""Plays on from a position, and takes it all back.

Listing a decision's legal options costs several times as much as playing one. So a look-ahead plays an option without
asking, and takes it back if it meets a dead end. A fault in the rules counts as a dead end here: it is an error only if
the real game gets there.

A *move* is all that a player decides up to the end of their turn, or outside it, until another player is asked.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any

from rulewright.diagnostics import RulesError
from rulewright.engine.faults import RULE_FAULTS
from rulewright.engine.redeal import resampled
from rulewright.engine.runner import is_ordinary
from rulewright.engine.session import Session
from rulewright import chance
from rulewright.chance import Dice
from rulewright.runtime.frames import CHOICE, FINISHED, PLAYER, POINT, RISKY, Frame, Question
from rulewright.runtime.world import DRAWS, SEED, TURN

Mark = tuple[Frame, int]
"""A position to come back to."""
Plan = tuple[tuple[Question, Any], ...]
"""One player's answers in a move, in order."""

_LONGEST_MOVE = 80
_LONGEST_WAIT = 1000
_STUMBLES_BEFORE_CARE = 12
_MOST_STUMBLES = 200


class Lookahead:
    def __init__(self, session: Session, dice: Dice) -> None:
        self.session, self.dice = session.clone(), dice
        self.runner, self.frame = self.session.runner, session.frame
        self.runner.explaining = False
        self.players = session.game.players
        self.start = self.mark()
        self.defied_judgement = False
        """Whether the scoring or a hint has gone wrong in any position."""
        self._stumbles = 0

    def dealt_again(self, seat: int) -> Lookahead:
        """The first position, with chance and all that the seat cannot see drawn afresh."""
        self.back_to(self.start)
        with suppress(RulesError):
            return Lookahead(resampled(self.session, seat, self.dice.below(2**64)), self.dice)
        return Lookahead(self.session, self.dice)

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

    @property
    def question(self) -> Question:
        question: Question = self.frame[POINT].question
        return question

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
        outcomes = self.legal() if frame[POINT].waits_for == CHOICE else self.candidates()
        if not outcomes or (
            frame[POINT].waits_for == CHOICE and not runner.world.automata[frame[PLAYER] - self.players]
        ):
            return outcomes[:1]
        runner.put(DRAWS, slots[DRAWS] + 1)
        return [outcomes[chance.draw(slots[SEED], slots[DRAWS], len(outcomes))]]

    def run_to_a_player(self) -> bool:
        """Let chance and the automata answer, until a player is asked or the game is over."""
        for _ in range(_LONGEST_WAIT):
            if self.is_over or self.asked is not None:
                return True
            if not any(self.play(outcome) for outcome in self.forced()):
                break
        return False

    def play_on(self, mover: int, since: Mark, moves: int, plan: Plan = ()) -> Plan | None:
        """Finish the move under way, and play more at random, to make `moves`. Gives the first one's answers."""
        first = self.finish_move(mover, since, plan) if moves else ()
        for _ in range(moves - 1):
            if first is None or self.is_over:
                break
            if self.finish_move(self.asked or 0, self.mark()) is None:
                return None
        return first

    def finish_move(self, seat: int, since: Mark, plan: Plan = ()) -> Plan | None:
        """Play the rest of the move that was under way at `since`: by the plan wherever it fits, and else at random.

        Gives the seat's answers. If there is no way through, gives none, and changes nothing.
        """
        self._stumbles = 0
        return self._finish(seat, since, plan, _LONGEST_MOVE)

    def _finish(self, seat: int, since: Mark, plan: Plan, steps_left: int) -> Plan | None:
        if not steps_left or self.has_move_ended(seat, since):
            return ()
        here, asked, question = self.mark(), self.asked, self.question
        candidates = self.forced() if asked is None else self.candidates()
        is_own_choice = asked == seat and len(candidates) > 1
        for option, later in self._tries(candidates, plan, is_own_choice):
            if self.play(option):
                if (rest := self._finish(seat, here, later, steps_left - 1)) is not None:
                    return ((question, option), *rest) if is_own_choice else rest
                self.back_to(here)
                self._stumbles += 1
        self.back_to(here)
        return None

    def _tries(self, candidates: Sequence[Any], plan: Plan, follows_plan: bool) -> Iterator[tuple[Any, Plan]]:
        """Options in the order in which to try them, each with what is then left of the plan."""
        question = self.question
        if follows_plan:
            planned, plan = next_in(plan, question, candidates)
            yield from ((option, plan) for option in planned if self._may_try(option, candidates))
        # Free actions taken at random would squander what the move is about to be judged by.
        options = [one for one in candidates if one[0] not in question.free] if question.free else [*candidates]
        while options and self._stumbles < _MOST_STUMBLES:
            option = options.pop(self.dice.below(len(options)) if len(options) > 1 else 0)
            if self._may_try(option, candidates):
                yield option, plan

    def candidates(self) -> Sequence[Any]:
        try:
            return self.runner.candidates(self.frame)
        except RULE_FAULTS:
            return ()

    def _may_try(self, option: Any, candidates: Sequence[Any]) -> bool:
        """After many dead ends the engine's trials are the quicker way, since they remember where they failed."""
        fallback = self.question.fallback
        needs_trial = self._stumbles >= _STUMBLES_BEFORE_CARE or (fallback and option[0] in fallback)
        return not needs_trial or self.is_legal(option, candidates)

    def is_legal(self, option: Any, candidates: Sequence[Any]) -> bool:
        runner, frame, question = self.runner, self.frame, self.frame[POINT].question
        try:
            if question.fallback and option[0] in question.fallback:
                return not any(is_ordinary(question, other) and runner.can_finish(frame, other) for other in candidates)
            return not frame[RISKY] or runner.can_finish(frame, option)
        except RULE_FAULTS:
            return False


def next_in(plan: Plan, question: Question, options: Sequence[Any]) -> tuple[list[Any], Plan]:
    """The plan's first answer to this question that is among the options, if it has one; and the rest of the plan."""
    for position, (asked, option) in enumerate(plan):
        if asked is question and option in options:
            return [option], plan[position + 1 :]
    return [], plan
