"""Stops rules that loop, or call themselves, without end."""

from collections import Counter
from collections.abc import Callable
from typing import Any, NoReturn

from rulewright.diagnostics import limits
from rulewright.runtime.frames import POINT, Frame, Slots, stack_of
from rulewright.runtime.machine import Machine
from rulewright.values.faults import Fault


def out_of_steps() -> NoReturn:
    raise Fault(
        f"This ran for {limits.STEPS:,} steps without reaching a decision, so it seems never to end.",
        "Check that the loop changes what its condition looks at.",
        "endless",
    )


def _enter(machine: Machine, is_too_deep: bool) -> None:
    machine.steps -= 1
    if machine.steps < 0:
        out_of_steps()
    if is_too_deep:
        message = f"This calls itself more than {limits.CALL_DEPTH} times over, so it seems never to end."
        raise Fault(message, "Check that there is a case in which it stops.", "endless")


def check_depth(machine: Machine, frame: Frame) -> None:
    """Entry check of a routine that can pause and can call itself."""
    points = [caller[POINT] for caller in stack_of(frame)]
    _enter(machine, len(points) > limits.CALL_DEPTH and max(Counter(points).values()) > limits.CALL_DEPTH)


def depth_checked(routine: Callable[..., Any]) -> Callable[..., Any]:
    """Wrap a routine that cannot pause and can call itself."""

    def checked(slots: Slots, machine: Machine, *arguments: Any) -> Any:
        _enter(machine, machine.depth >= limits.CALL_DEPTH)
        machine.depth += 1
        try:
            return routine(slots, machine, *arguments)
        finally:
            machine.depth -= 1

    return checked
