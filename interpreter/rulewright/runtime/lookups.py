"""What the language's indexing and `is` tests look up."""

from collections.abc import Callable
from typing import Any

from rulewright.runtime.frames import Slots
from rulewright.runtime.machine import Machine
from rulewright.runtime.world import World


def key_of(world: World, zone: int) -> Any:
    return world.key[zone]


def cell_at(world: World, board: int, address: Any) -> int | None:
    return world.addresses[board].get(address)


def is_full(machine: Machine, place: int) -> bool:
    capacity = machine.world.capacity[place]
    return capacity is not None and len(machine.slots[place]) >= capacity


def board_is_full(machine: Machine, board: int) -> bool:
    cells = machine.world.cells[board]
    return len(machine.slots[board]) == len(cells) and all(is_full(machine, cell) for cell in cells)


def all_hold(machine: Machine, read: Callable[[Slots], tuple[Any, ...]], values: tuple[Any, ...]) -> bool:
    return read(machine.slots) == values


def peek(machine: Machine, piece: int) -> int:
    """Which component a piece is."""
    slots, world = machine.slots, machine.world
    machine.look(slots[world.seen + piece])
    design: int = slots[world.design + piece]
    return design


def read_secret(machine: Machine, slot: int, viewers: dict[int, int]) -> Any:
    machine.look(viewers[slot])
    return machine.slots[slot]


def by_place(machine: Machine, pieces: range) -> tuple[int, ...]:
    """Pieces in the order of the places where they lie, since the order of their handles could give a secret away."""
    slots, column = machine.slots, machine.world.place
    places = sorted({slots[column + piece] for piece in pieces})
    return tuple([piece for place in places for piece in slots[place] if piece in pieces])


def lying_at(machine: Machine, place: int | None, pieces: range, by_handle: bool) -> tuple[int, ...]:
    """Those of the pieces that lie in one place, in the order in which `every` lists them."""
    if place is None or not (pile := machine.slots[place]):
        return ()
    found = filter(pieces.__contains__, pile)
    return tuple(sorted(found) if by_handle else found)


def find_copy(machine: Machine, pieces: tuple[int, ...], design: int | None) -> int | None:
    """Which of these pieces is the given component now. Only those who have seen that one know."""
    if design is None:
        return None
    piece = next(piece for piece in pieces if machine.slots[machine.world.design + piece] == design)
    machine.look(machine.slots[machine.world.seen + piece])
    return piece
