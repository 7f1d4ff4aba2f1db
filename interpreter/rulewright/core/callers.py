"""What looks through the callers of a function: the limit on recursion, and `end`."""

from rulewright.core.bytecode import PARENT, POINT, GameField, PointField
from rulewright.core.c import Truth, Word, cfunc, native
from rulewright.core.vm import RESULT, Vm, decode, point_of, use_fuel
from rulewright.core.words import NONE, item
from rulewright.diagnostics import limits
from rulewright.values.faults import Fault


@cfunc
def count_call(m: Vm, is_too_deep: Truth) -> None:
    use_fuel(m, 1)
    if is_too_deep:
        message = f"This calls itself more than {limits.CALL_DEPTH} times over, so it seems never to end."
        raise Fault(message, "Check that there is a case in which it stops.", "endless")


@native
def check_depth(m: Vm, caller: Word) -> Word:
    """The first thing that a routine does if it can pause and can call itself."""
    most: Word = limits.CALL_DEPTH
    callers: Word = 0
    frame = caller
    while frame != NONE:
        frame, callers = item(frame, PARENT), callers + 1
    is_too_deep: Truth = False
    while callers > most and caller != NONE and not is_too_deep:
        is_too_deep, caller = _count_frames(caller, item(caller, POINT)) > most, item(caller, PARENT)
    count_call(m, is_too_deep)
    return NONE


@cfunc
def _count_frames(frame: Word, point: Word) -> Word:
    count: Word = 0
    while frame != NONE:
        count, frame = count + (item(frame, POINT) == point), item(frame, PARENT)
    return count


@native
def unwind(m: Vm, caller: Word, scope: Word) -> Word:
    """The frame at which the innermost running turn or phase of that name ends. With no scope, all play ends."""
    m.roots[RESULT] = NONE
    while scope != NONE and caller != NONE:
        if point_of(m, caller)[PointField.CATCHES] == scope:
            return caller
        caller = item(caller, PARENT)
    if scope != NONE and not m.observers and decode(m, scope) != "game":
        raise Fault(f"There is no `{decode(m, scope)}` to end here: none is running.")
    return m.game[GameField.END]
