"""Remembers the results of costly values."""

from collections.abc import Callable
from operator import itemgetter
from typing import Any

from rulewright.diagnostics import limits
from rulewright.runtime.frames import Slots
from rulewright.runtime.guards import out_of_steps
from rulewright.runtime.machine import Machine

_REMEMBERED = 2048


def remembered(
    routine: Callable[..., Any], table_slots: tuple[int, ...], player_columns: tuple[int, ...], seats: int
) -> Callable[..., Any]:
    """Wrap a value whose result depends only on its arguments and on the given slots.

    What it read is part of the key, so nothing is ever invalidated and all games share the results. It runs on a
    budget of its own, so that running out of steps does not depend on what happens to be remembered.
    """
    results: dict[tuple[Any, ...], Any] = {}

    by_seat = (
        [itemgetter(*table_slots, *(column + seat for column in player_columns)) for seat in range(seats)]
        if table_slots or player_columns
        else []
    )

    def recall(slots: Slots, machine: Machine, *arguments: Any) -> Any:
        key = (arguments, by_seat[arguments[0] or 0](slots)) if by_seat else arguments
        try:
            return results[key]
        except KeyError:
            pass
        steps, machine.steps = machine.steps, limits.STEPS
        result = routine(slots, machine, *arguments)
        machine.memo_steps -= limits.STEPS - machine.steps
        machine.steps = steps
        if machine.memo_steps < 0:
            out_of_steps()
        if len(results) >= _REMEMBERED:
            results.clear()
        results[key] = result
        return result

    return recall
