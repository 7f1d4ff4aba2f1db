"""Remembers the results of costly values."""

from collections.abc import Callable
from operator import itemgetter
from typing import Any

from rulewright.diagnostics import limits
from rulewright.ir.ops import Reads
from rulewright.runtime.budget import out_of_steps
from rulewright.runtime.frames import Slots
from rulewright.runtime.machine import Machine

_MOST_RESULTS = 2048
_UNKNOWN = object()


def memoised(routine: Callable[..., Any], reads: Reads, seats: int) -> Callable[..., Any]:
    """Wrap a value whose result depends only on its arguments and on the given slots.

    What it read is part of the key, so nothing is ever invalidated and all games share the results. It runs on a
    budget of its own, so that running out of steps does not depend on what happens to be remembered.
    """
    results: dict[tuple[Any, ...], Any] = {}
    read = ([*reads.table_slots, *(column + seat for column in reads.player_columns)] for seat in range(seats))
    by_seat = [itemgetter(*slots) for slots in read if slots]

    def recall(slots: Slots, machine: Machine, *arguments: Any) -> Any:
        key = (arguments, by_seat[arguments[0] or 0](slots)) if by_seat else arguments
        if (result := results.get(key, _UNKNOWN)) is not _UNKNOWN:
            return result
        steps, machine.steps = machine.steps, limits.STEPS
        result = routine(slots, machine, *arguments)
        machine.memo_steps -= limits.STEPS - machine.steps
        machine.steps = steps
        if machine.memo_steps < 0:
            out_of_steps()
        if len(results) >= _MOST_RESULTS:
            results.clear()
        results[key] = result
        return result

    return recall
