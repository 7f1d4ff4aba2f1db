"""`best by`: makes a block's choices for the player, so that a formula ends as high as it can.

Every way through the block is searched, and each position only once. When the formula is a single counter, positions
that differ only in that counter are the same one, and what is remembered is how much can still be added to it.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from rulewright.diagnostics import limits
from rulewright.runtime.frames import CHOICE, END, FINISHED, PLAYER, POINT, Frame, Run
from rulewright.runtime.signals import DeadEnd, Fault
from rulewright.runtime.world import NOTE

if TYPE_CHECKING:
    from rulewright.engine.runner import Runner

Plan = tuple[int, tuple[Any, ...]]
"""What the formula comes to, and the answers that get there."""


class BestSearch:
    def __init__(self, runner: Runner, player: int, formula: Callable[[None], int], counter: int | None) -> None:
        self.runner, self.player, self.formula, self.counter = runner, player, formula, counter
        self.start = len(runner.journal)
        self.known: dict[object, Plan | None] = {}

    def play(self, begin: Run) -> None:
        runner = self.runner
        was_hasty, runner.hasty = runner.hasty, False
        try:
            frame = runner.advance(begin(runner.slots, runner, END, None))
            if (plan := self.search(frame, 0)) is None:
                raise DeadEnd(("There is no way through these choices.",))
            for option in plan[1]:
                frame = runner.answer(frame, option)
        finally:
            runner.hasty = was_hasty

    def search(self, frame: Frame, depth: int) -> Plan | None:
        if frame[POINT].waits_for == FINISHED:
            return self.formula(None), ()
        if frame[POINT].waits_for != CHOICE or frame[PLAYER] != self.player:
            raise Fault("`best by` can only make its own player's choices, not chance's or another player's.")
        if depth > limits.LOOK_AHEAD_DEPTH:
            raise Fault(f"`best by` can make at most {limits.LOOK_AHEAD_DEPTH} choices in a row.", code="limit")
        so_far = 0 if self.counter is None else self.runner.slots[self.counter]
        position = (frame, self.changes())
        if position not in self.known:
            self.known[position] = None  # a way that comes back here gains nothing by it
            plan = self.best_option(frame, depth)
            self.known[position] = plan and (plan[0] - so_far, plan[1])
        rest = self.known[position]
        return rest and (rest[0] + so_far, rest[1])

    def changes(self) -> frozenset[tuple[int, Any]]:
        slots, at_start = self.runner.slots, dict(reversed(self.runner.journal[self.start :]))
        ignored = (NOTE, self.counter)
        return frozenset([(at, slots[at]) for at, was in at_start.items() if slots[at] != was and at not in ignored])

    def best_option(self, frame: Frame, depth: int) -> Plan | None:
        """Of equally good ones, the first."""
        runner, free = self.runner, frame[POINT].question.free
        best, mark = None, len(runner.journal)
        for option in runner.candidates(frame):
            if free and option[0] in free:
                continue
            runner.steps -= 1
            if runner.steps < 0:
                raise Fault("There are too many ways through these choices to find the best.", code="limit")
            try:
                plan = self.search(runner.answer(frame, option), depth + 1)
            except DeadEnd:
                plan = None
            runner.roll_back(mark)
            if plan and (best is None or plan[0] > best[0]):
                best = plan[0], (option, *plan[1])
        return best
