"""`best by`: makes a block's choices for the player, so that a formula ends as high as it can.

It is the one search, made exhaustive. When the formula is a single counter, positions that differ only in that counter
count as the same, and what is remembered for one is how much can still be added.
"""

from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import replace
from typing import Annotated

from rulewright.diagnostics import limits
from rulewright.ir.primitives import primitive
from rulewright.ir.value_types import BLOCK
from rulewright.runtime.exceptions import DeadEnd
from rulewright.runtime.frames import END, Frame, Run
from rulewright.runtime.machine import Machine
from rulewright.runtime.question import Answer, Question
from rulewright.runtime.search import Order, Search, SearchLimit, Solution, advance, answered
from rulewright.values.faults import Fault


class _AsListed(Order):
    """Of equally good ways, the first as listed is taken."""

    def arrange(self, question: Question, options: Sequence[Answer]) -> tuple[Iterable[Answer], Order]:
        return options, self


class _BestSearch(Search):
    ends_at = ()
    is_exhaustive = True

    def __init__(self, machine: Machine, player: int, formula: Callable[[None], int], counter: int | None) -> None:
        super().__init__(machine, player)
        self.formula, self.counter = formula, counter

    def stops_at(self, frame: Frame) -> bool:
        if super().stops_at(frame):
            raise Fault("`best by` can only make its own player's choices, not chance's or another player's.")
        return False

    def ending(self) -> Solution:
        return Solution(END, None, _AsListed(), None, self.formula(None))

    def position(self, frame: Frame) -> Hashable:
        return frame, frozenset([change for change in self.changes().items() if change[0] != self.counter])

    def rebased(self, solution: Solution | None, sign: int) -> Solution | None:
        if solution is None or self.counter is None:
            return solution
        value = solution.value + sign * self.machine.slots[self.counter]
        return Solution(solution.frame, solution.answer, solution.order, solution.rest, value)

    def too_deep(self, frame: Frame) -> Fault:
        return SearchLimit(f"`best by` can make at most {limits.LOOK_AHEAD_DEPTH} choices in a row.", code="limit")

    def too_wide(self, frame: Frame) -> Fault:
        return SearchLimit("There are too many ways through these choices to find the best.", code="limit")


@primitive(can_fail=True)
def play_best(
    machine: Machine, player: int, start: Annotated[Run, BLOCK], formula: Callable[[None], int], counter: int | None
) -> None:
    """Run a block with the choices that leave the formula highest. `counter` is its slot, if it is just one."""
    outer, is_exact = machine.mode, machine.trial_is_exact
    machine.mode = replace(outer, stops_when_safe=False)
    try:
        frame = advance(machine, start(machine.slots, machine, END, None))
        if frame is END:
            return
        if (solution := _BestSearch(machine, player, formula, counter).at(frame, _AsListed(), 0)) is None:
            raise DeadEnd(("There is no way through these choices.",))
        while solution.rest:
            frame, solution = answered(machine, frame, solution.answer), solution.rest
    finally:
        machine.mode, machine.trial_is_exact = outer, is_exact and not outer.observers
