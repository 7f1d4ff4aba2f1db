"""Putting the abilities that hook an event in order."""

from typing import Any

from rulewright.runtime.machine import Machine
from rulewright.runtime.world import World

Candidates = tuple[tuple[Any, ...], ...]


def enlisted(
    world: World, found: Candidates, entries: Candidates, piece: int | None, holder: int, actor: int
) -> Candidates:
    """Add those of one piece's hooks that fire on this actor's events, and keep the list in firing order."""
    distance = (holder - actor) % world.seats
    excluded = "owner" if distance else "others"
    for stage, priority, number, by in entries:
        if by != excluded:
            found += ((stage, priority, distance, number, piece, holder),)
    return tuple(sorted(found)) if len(found) > 1 else found


def lying_in(machine: Machine, places: tuple[tuple[int, ...], tuple[int, ...]], wanted: frozenset[int]) -> list[int]:
    """Those of the wanted pieces that lie in some zones or on some boards, by handle."""
    slots, (zones, boards) = machine.slots, places
    found: list[int] = []
    for zone in zones:
        found += slots[zone]
    for board in boards:
        for cell in slots[board]:
            found += slots[cell]
    return found and sorted(wanted.intersection(found))


def times_used(used: Candidates, use: tuple[Any, ...]) -> int:
    return used.count(use)
