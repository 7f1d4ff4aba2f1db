"""Operations that compiled rules use to stay within the limits."""

from collections import Counter
from collections.abc import Callable
from itertools import filterfalse
from typing import Any, NoReturn

from rulewright.diagnostics import limits
from rulewright.runtime.frames import Frame, Slots
from rulewright.runtime.machine import Machine
from rulewright.runtime.signals import Fault


def out_of_steps() -> NoReturn:
    raise Fault(
        f"This ran for {limits.STEPS:,} steps without reaching a decision, so it seems never to end.",
        "Check that the loop changes what its condition looks at.",
        "endless",
    )


def _too_deep() -> Fault:
    message = f"This calls itself more than {limits.CALL_DEPTH} times over, so it seems never to end."
    return Fault(message, "Check that there is a case in which it stops.", "endless")


def present(value: Any, written: str = "") -> Any:
    if value is None:
        raise missing(written)
    return value


def missing(written: str = "") -> Fault:
    subject = f"`{written}`" if written else "Something on this line"
    message = f"{subject} is none at this point of the game, where a value is needed."
    return Fault(message, "Check it first with `if` or `require`.")


def bounded(number: int) -> int:
    if -limits.INTEGER <= number <= limits.INTEGER:
        return number
    raise Fault(f"This number has grown past the limit of {limits.INTEGER:,}.", code="limit")


def check_length(length: int) -> None:
    if length > limits.LIST_LENGTH:
        raise Fault(f"This list has grown past the limit of {limits.LIST_LENGTH:,} items.", code="limit")


def within_length(items: tuple[Any, ...]) -> tuple[Any, ...]:
    check_length(len(items))
    return items


def bounded_text(text: tuple[Any, ...]) -> tuple[Any, ...]:
    """A text can show other texts, so one that is put into itself again and again would grow without end."""
    level, parts = [text], 0
    for _ in range(2 * limits.NESTING):
        parts += sum(map(len, level))
        if parts > limits.LIST_LENGTH:
            break
        level = [part for whole in level for part in whole if isinstance(part, tuple)]
        if not level:
            return text
    raise Fault("This text has grown too long, from other texts being put into it.", code="limit")


def numbers(low: int, high: int) -> tuple[int, ...]:
    check_length(high - low + 1)
    return tuple(range(low, high + 1))


def joined(first: tuple[Any, ...], second: tuple[Any, ...]) -> tuple[Any, ...]:
    check_length(len(first) + len(second))
    return first + second


def without(items: tuple[Any, ...], unwanted: tuple[Any, ...]) -> tuple[Any, ...]:
    return tuple(filterfalse(set(unwanted).__contains__, items)) if unwanted else items


def without_one(items: tuple[Any, ...], item: Any) -> tuple[Any, ...]:
    position = items.index(item)
    return items[:position] + items[position + 1 :]


def item_at(items: tuple[Any, ...], position: int) -> Any:
    return items[position - 1] if 0 < position <= len(items) else None


def wrong_sort(value: int | None, wanted: str) -> None:
    """A piece or a cell stands where one of another sort is needed."""
    if value is not None:
        raise Fault(f"This has to be {wanted}, and at this point of the game it is something else.")


def check_depth(machine: Machine, frame: Frame) -> None:
    """Entry check of a routine that can pause and can call itself."""
    machine.steps -= 1
    if machine.steps < 0:
        out_of_steps()
    points = []
    while frame is not None:
        points.append(frame[0])
        frame = frame[1]
    if len(points) > limits.CALL_DEPTH and max(Counter(points).values()) > limits.CALL_DEPTH:
        raise _too_deep()


def depth_checked(routine: Callable[..., Any]) -> Callable[..., Any]:
    """Wrap a routine that cannot pause and can call itself."""

    def checked(slots: Slots, machine: Machine, *arguments: Any) -> Any:
        machine.steps -= 1
        if machine.steps < 0:
            out_of_steps()
        if machine.depth >= limits.CALL_DEPTH:
            raise _too_deep()
        machine.depth += 1
        try:
            return routine(slots, machine, *arguments)
        finally:
            machine.depth -= 1

    return checked
