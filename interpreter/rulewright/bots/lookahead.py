"""A bot's own state, on which it plays moves ahead and takes them back.

A *move* is all that a player decides up to the end of their turn, or outside it, until another player is asked. A
simultaneous choice shows its worth only once all have chosen, so the others' choices are then part of the move.
A fault in the rules only fails the line of play here: it is an error if the real game gets there.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable
from contextlib import suppress
from typing import NamedTuple

from rulewright.chance import Dice
from rulewright.diagnostics import RulesError
from rulewright.engine import Answer, Judge, Order, Policy, Question, State


class Intent(NamedTuple):
    """An answer that a bot means to give, so many steps after the position in which it thought."""

    steps: int
    site: Hashable
    answer: Answer


class _Until(Policy):
    def __init__(self, condition: Callable[[], bool], order: Order | None) -> None:
        self._condition, self.order = condition, order

    def stops(self) -> bool:
        return self._condition()


class Lookahead:
    """One deal: a state whose hidden things and chance are fixed. A position in it is marked by `state.length`."""

    def __init__(self, state: State, dice: Dice, make_judge: Callable[[State, int], Judge]) -> None:
        self.state, self.dice, self.start, self._make_judge = state, dice, state.length, make_judge
        self.players, self._given, self._has_failed = state.rules.players, state, False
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
        return self._has_failed or any(judge.failed for judge in self._judges.values())

    def restart(self) -> None:
        self.state.rewind(self.start)

    def deal_again(self, seat: int) -> None:
        """Go back to the first position, with chance and all that the seat cannot see drawn afresh.

        The state that was given is left as it was. A copy takes its place, and is then dealt anew in place if possible.
        """
        self.restart()
        self._has_failed, seed = self.evaluation_failed, self.dice.below(2**64)
        if self.state is self._given or not self.state.deal_again(seat, seed):
            with suppress(RulesError):
                self.state, self.start, self._judges = self.state.resample(seat, seed), 0, {}
        self.deal = self.dice.below(2**64) if self.state.rules.model.has_simultaneous_choices else 0

    @property
    def question(self) -> Question:
        question = self.state.question
        assert question is not None
        return question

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
