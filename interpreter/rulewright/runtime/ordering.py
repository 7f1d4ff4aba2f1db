"""Finds out whether the order of one player's abilities can change the result, by playing them in several orders."""

from collections import Counter
from collections.abc import Callable, Hashable, Sequence
from typing import Annotated

from rulewright.ir.primitives import primitive
from rulewright.ir.value_types import BLOCK
from rulewright.runtime.exceptions import Horizon
from rulewright.runtime.frames import END, Frame, Run
from rulewright.runtime.hooks import Candidate
from rulewright.runtime.machine import Machine, Mode
from rulewright.runtime.search import REACHED_HORIZON, Order, Search, Solution
from rulewright.values.faults import Fault

_MOST_TRIES = 400
"""Past so many answers in one order, the player is asked without more ado."""


@primitive()
def rivals(due: Sequence[Candidate], orderable: frozenset[int]) -> Sequence[Candidate]:
    """The first candidate, with the others of its holder and priority that the holder may put before it."""
    first = due[0]
    if first[3] not in orderable:
        return (first,)
    return tuple([one for one in due if one[:3] == first[:3] and one[3] in orderable])


class _Outcomes(Search):
    """Collects every state in which a block can end, whoever makes its choices."""

    ends_at = ()
    is_exhaustive = True

    def __init__(self, machine: Machine, player: int, start: Run) -> None:
        super().__init__(machine, player)
        self.found: set[Hashable] = set()
        self.after(start, END, None, Order(), 0)

    def stops_at(self, frame: Frame) -> bool:
        if self.tries > _MOST_TRIES:
            raise Horizon
        return False

    def ending(self) -> Solution:
        unordered, changes = self.machine.tables.unordered, self.changes().items()
        table = [(slot, frozenset(Counter(value).items()) if slot in unordered else value) for slot, value in changes]
        self.found.add((frozenset(table), self.machine.result))
        return REACHED_HORIZON


@primitive()
def worth_putting_first(
    machine: Machine, group: Sequence[Candidate], run: Callable[[Sequence[Candidate]], Annotated[Run, BLOCK]]
) -> Sequence[Candidate]:
    """The abilities among which their holder is to pick the first; none if that cannot matter. `run` gives a block that
    runs some in the order listed. If what they would do cannot be foreseen, it may matter."""
    holder, outer, steps = group[0][5], machine.mode, machine.steps
    result, is_exact = machine.result, machine.trial_is_exact and not outer.observers & ~(1 << holder)

    def outcomes(order: Sequence[Candidate]) -> frozenset[Hashable]:
        return frozenset(_Outcomes(machine, holder, run(tuple(order))).found)

    machine.mode = Mode(outer.observers | 1 << holder, explains=False)
    try:
        idle, as_listed = outcomes(()), outcomes(group)
        if as_listed == idle:
            return ()
        by_first = {first: outcomes([first, *(one for one in group if one != first)]) for first in group[1:]}
        if all(found == as_listed for found in by_first.values()):
            return ()
        by_first[group[0]] = as_listed
        # One that can do nothing yet is worth naming only if going first, and so being wasted, leads somewhere new.
        active = {first: found for first, found in by_first.items() if outcomes([first]) != idle}
        return tuple([one for one in group if one in active or by_first[one] not in active.values()])
    except (Horizon, Fault):
        return group
    finally:
        machine.mode, machine.steps, machine.result, machine.trial_is_exact = outer, steps, result, is_exact
