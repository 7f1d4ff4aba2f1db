"""Finds out which slots a formula reads."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, cast

from rulewright.runtime.frames import Slots
from rulewright.runtime.machine import Machine


class _TrackedSlots:
    def __init__(self, slots: Slots) -> None:
        self.slots = slots
        self.read: set[int] = set()

    def __len__(self) -> int:
        return len(self.slots)

    def __getitem__(self, at: Any) -> Any:
        if at.__class__ is slice:
            self.read.update(range(at.start, at.stop))
        else:
            self.read.add(at)
        return self.slots[at]

    def __setitem__(self, at: int, value: Any) -> None:
        self.slots[at] = value


@contextmanager
def tracking_reads(machine: Machine) -> Iterator[set[int]]:
    """Gives a set that fills with the slots read. The rules run several times as slowly meanwhile."""
    tracked = _TrackedSlots(machine.slots)
    machine.slots = cast(Slots, tracked)
    try:
        yield tracked.read
    finally:
        machine.slots = tracked.slots
