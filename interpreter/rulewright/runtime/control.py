"""What compiled rules call to end a scope, reset state, or record what happened for the log and for coverage."""

from dataclasses import replace
from typing import cast

from rulewright.ir.primitives import T, primitive
from rulewright.runtime.frames import END, POINT, Frame, stack_of
from rulewright.runtime.machine import Machine, Stage
from rulewright.runtime.static_tables import BOX, NOTE, WINNERS
from rulewright.values.faults import Fault
from rulewright.values.text import Message


def unwind(machine: Machine, caller: Frame, scope: str | None) -> Frame:
    """The frame at which the innermost running turn or phase of that name ends. With no scope, all play ends."""
    target = next((frame for frame in stack_of(caller) if frame[POINT].catches == scope), None) if scope else END
    if target is None and scope != "game" and not machine.mode.observers:
        raise Fault(f"There is no `{scope}` to end here: none is running.")
    machine.result = None
    return target or END


def returning(machine: Machine, result: object, caller: Frame) -> Frame:
    """For a function that cannot pause, where one that can is expected."""
    machine.result = result
    return caller


@primitive()
def look_away(machine: Machine) -> int:
    """Until `look_back`, a secret does not end a trial: for a read that changes nothing that the player knows."""
    observers = machine.mode.observers
    if observers:
        machine.mode = replace(machine.mode, observers=0)
    return observers


@primitive()
def look_back(machine: Machine, observers: int) -> None:
    if observers:
        machine.mode = replace(machine.mode, observers=observers)


@primitive()
def reset(machine: Machine, first: int, stop: int, start: T) -> None:
    """Put a run of slots back to their starting value. Mostly none of them has changed."""
    if machine.slots[first:stop].count(start) < stop - first:
        for slot in range(first, stop):
            if machine.slots[slot] != start:
                machine.put(slot, start)


@primitive()
def restart(machine: Machine, kept: frozenset[int]) -> None:
    """Begin a campaign's next game. Chance goes on from where it was, so it is dealt differently."""
    initial = machine.tables.initial
    for slot in (WINNERS, *range(BOX, len(initial))):
        if slot not in kept and machine.slots[slot] != initial[slot]:
            machine.put(slot, initial[slot])


@primitive()
def note_modified(machine: Machine, ability: str, piece: int | None, event: str, values: Message) -> None:
    """`values` shows the amount before and after."""
    machine.put(NOTE, ("modified", ability, piece, event, *values))


@primitive()
def count_stage(machine: Machine, ability: str, stage: str) -> None:
    """The first two stages count in trials too, since there an ability can shape what is offered."""
    if stage != "ran" or not machine.mode.observers:
        machine.coverage.abilities[ability, cast(Stage, stage)] += 1


@primitive()
def visit(machine: Machine, file: str, line: int) -> None:
    """Record a line as run, for coverage, or as only tried."""
    (machine.coverage.tried if machine.mode.observers else machine.coverage.visited).add((file, line))
