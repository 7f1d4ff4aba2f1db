"""Finds the abilities that hook an event, and puts them in order."""

from collections.abc import Sequence

from rulewright.ir.primitives import primitive
from rulewright.runtime.machine import Machine
from rulewright.runtime.static_tables import StaticTables

HookEntry = tuple[int, int, int, str]
"""A hook's stage, priority and number, and `by`: whose events it hears."""
Candidates = tuple[tuple[int, int, int, int, int | None, int], ...]
"""Each is a stage, a priority, how far its holder sits from the actor, a hook's number, the piece and its holder."""


@primitive()
def enlisted(
    tables: StaticTables, found: Candidates, entries: Sequence[HookEntry], piece: int | None, holder: int, actor: int
) -> Candidates:
    """Add those of one piece's hooks that fire on this actor's events, and keep the list in firing order."""
    distance = (holder - actor) % tables.seats
    excluded = "owner" if distance else "others"
    for stage, priority, number, by in entries:
        if by != excluded:
            found += ((stage, priority, distance, number, piece, holder),)
    return tuple(sorted(found)) if len(found) > 1 else found


@primitive()
def lying_in(machine: Machine, places: tuple[Sequence[int], Sequence[int]], wanted: frozenset[int]) -> Sequence[int]:
    """Those of the wanted pieces that lie in some zones or on some boards, by handle."""
    slots, (zones, boards) = machine.slots, places
    found: list[int] = []
    for zone in zones:
        found += slots[zone]
    for board in boards:
        for cell in slots[board]:
            found += slots[cell]
    return tuple(sorted(wanted.intersection(found))) if found else ()
