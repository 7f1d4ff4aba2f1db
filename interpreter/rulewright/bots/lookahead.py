"""Plays moves ahead on a bot's own state, and takes them back.

A *move* is all that a player decides up to the end of their turn, or outside it, until another player is asked. A
simultaneous choice shows its worth only once all have chosen, so the others' choices are then part of the move.
A fault in the rules only fails the line of play here: it is an error if the real game gets there.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable, Sequence
from contextlib import suppress
from typing import NamedTuple

from rulewright.chance import Dice
from rulewright.diagnostics import RulesError
from rulewright.engine import Answer, Judge, MovePlan, Order, Policy, Question, State


class Intent(NamedTuple):
    """An answer that a bot means to give, so many steps after the position in which it thought."""

    steps: int
    site: Hashable
    answer: Answer


def next_in(plan: MovePlan, question: Question, options: Sequence[Answer]) -> tuple[list[Answer], MovePlan]:
    """The plan's first answer to this question that is among the options, if it has one; and the rest of the plan."""
    site = question.site
    for position, (asked, option) in enumerate(plan):
        if asked is site and option in options:
            return [option], plan[position + 1 :]
    return [], plan


class _Until(Policy):
    def __init__(self, condition: Callable[[], bool], order: Order | None) -> None:
        self._condition, self.order = condition, order

    def stops(self) -> bool:
        return self._condition()


class Lookahead:
    """One deal: a state whose hidden things and chance are fixed. A position in it is marked by `state.length`."""

    def __init__(self, state: State, dice: Dice, make_judge: Callable[[State, int], Judge]) -> None:
        self.state, self.dice, self.start, self._make_judge = state, dice, state.length, make_judge
        self.players = state.rules.players
        self.can_evaluate_early = bool(state.rules.model.scoring.lines or state.rules.model.hints)
        """Without scoring lines or hints, only the end of a game says anything."""
        self._judges: dict[int, Judge] = {}
        self.deal = dice.below(2**64) if state.rules.model.has_simultaneous_choices else 0
        """The key for what the others choose simultaneously."""

    def judge(self, seat: int) -> Judge:
        if seat not in self._judges:
            self._judges[seat] = self._make_judge(self.state, seat)
        return self._judges[seat]

    @property
    def evaluation_failed(self) -> bool:
        """Whether the scoring, a hint or a preference has gone wrong in any position."""
        return any(judge.failed for judge in self._judges.values())

    def lead(self, seat: int) -> int | None:
        """What the position is worth to the seat; None if the rules go wrong."""
        return self.judge(seat).worth()

    def leads(self) -> list[int] | None:
        leads = [lead for seat in range(self.players) if (lead := self.lead(seat)) is not None]
        return leads if len(leads) == self.players else None

    def attempt(self, seat: int, plan: MovePlan) -> tuple[int, MovePlan] | None:
        """Play as `finish_move` does, and take it back. Gives the seat's lead at the end, and the plan played."""
        found: tuple[int, MovePlan] | None = self.judge(seat).attempt(plan, self.dice.below(2**64), self.deal)
        return found

    def restart(self) -> None:
        self.state.rewind(self.start)

    def dealt_again(self, seat: int) -> Lookahead:
        """The first position, with chance and all that the seat cannot see drawn afresh."""
        self.restart()
        with suppress(RulesError):
            return Lookahead(self.state.resample(seat, self.dice.below(2**64)), self.dice, self._make_judge)
        return Lookahead(self.state.clone(), self.dice, self._make_judge)

    @property
    def question(self) -> Question:
        question = self.state.question
        assert question is not None
        return question

    @property
    def has_sealed_choices(self) -> bool:
        """Whether some have chosen simultaneously, and are waiting for the others."""
        return self.question.is_simultaneous and not self.state.opens_simultaneous_choices

    def has_move_ended(self, seat: int, since: int) -> bool:
        """Whether the seat's move, which was under way at the position `since`, is over."""
        return self.state.has_move_ended(seat, since)

    def play(self, option: Answer) -> bool:
        """Take one step. If the rules go wrong, change nothing and return false."""
        try:
            self.state.step(option)
        except RulesError:
            return False
        return True

    def run_until(self, condition: Callable[[], bool], order: Order | None = None) -> bool:
        """Run on, testing the condition before each question. If the rules go wrong, as `play`."""
        start = self.state.length
        try:
            self.state.run_on(_Until(condition, order))
        except RulesError:
            self.state.rewind(start)
            return False
        return True

    def finish_move(self, seat: int, since: int, plan: MovePlan = ()) -> MovePlan | None:
        """Play the rest of the move that was under way at `since`: by the plan wherever it fits, and else at random.

        Gives the seat's answers where it had a choice. If the rules go wrong, gives None and changes nothing.
        """
        start = self.state.length
        try:
            return self.state.finish_move(seat, since, plan, self.dice.below(2**64), self.deal)
        except RulesError:
            self.state.rewind(start)
            return None

    def play_moves(self, mover: int, since: int, moves: int, plan: MovePlan = ()) -> MovePlan | None:
        """Finish the move under way, and play more at random, to make `moves`. Gives the first one's answers."""
        state, first = self.state, self.finish_move(mover, since, plan) if moves else ()
        for _ in range(moves - 1):
            if first is None or state.over:
                break
            if self.finish_move(state.chooser or 0, state.length) is None:
                return None
        return first
