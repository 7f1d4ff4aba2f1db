"""Pieces that turn, and those that cover several cells."""

from bisect import bisect

from rulewright.core import Machine, Slots
from rulewright.ir.primitives import primitive
from rulewright.runtime.static_tables import StaticTables
from rulewright.values.faults import DeadEnd
from rulewright.values.poses import Pose

_PLAIN = Pose(((0, 0),), (), ())


def pose_of(tables: StaticTables, slots: Slots, piece: int) -> Pose:
    if (tile := tables.tiles.get(piece)) is None:
        return _PLAIN
    count = len(tile.poses) // 2
    pose: Pose = tile.poses[slots[tile.rotation] % count + count * bool(tile.mirrored and slots[tile.mirrored])]
    return pose


def covered(machine: Machine, piece: int, cell: int) -> tuple[int, ...]:
    """The cells that a piece would cover from this one; none if it would stick out."""
    tables = machine.tables
    if piece not in tables.shaped:
        return (cell,)
    grid, x, y = tables.addresses[tables.board[cell] or 0], tables.x[cell], tables.y[cell]
    found = [grid.get((x + dx, y + dy)) for dx, dy in pose_of(tables, machine.slots, piece).cells]
    return () if None in found else tuple([one for one in found if one is not None])


def has_room(machine: Machine, piece: int, cells: tuple[int, ...]) -> bool:
    """Without a `capacity`, tiles do not overlap."""
    slots, capacity = machine.slots, machine.tables.capacity
    return bool(cells) and all(len(slots[at]) - (piece in slots[at]) < (capacity[at] or 1) for at in cells)


def lift(machine: Machine, piece: int) -> None:
    """Take a piece out of all the cells that it covers, but for the one that is its place."""
    slots, place = machine.slots, machine.slots[machine.tables.place + piece]
    if (board := machine.tables.board[place]) is not None:
        for cell in slots[board]:
            if cell != place and piece in slots[cell]:
                machine.put(cell, tuple([other for other in slots[cell] if other != piece]))
        machine.put(board, tuple([cell for cell in slots[board] if slots[cell]]))


def spread(machine: Machine, piece: int, place: int) -> None:
    """Put a piece that has come to a place in the other cells that it covers from there."""
    slots = machine.slots
    if (board := machine.tables.board[place]) is None:
        return
    if not has_room(machine, piece, cells := covered(machine, piece, place)):
        raise DeadEnd((("piece", piece), " does not fit at ", ("place", place), "."))
    for cell in cells[1:]:
        if not slots[cell]:
            at = bisect(slots[board], cell)
            machine.put(board, (*slots[board][:at], cell, *slots[board][at:]))
        machine.put(cell, (*slots[cell], piece))


@primitive(can_fail=True)
def settle(machine: Machine, piece: int) -> None:
    """After a piece has been turned where it lies."""
    slots, tile = machine.slots, machine.tables.tiles[piece]
    if not 0 <= slots[tile.rotation] < (count := len(tile.poses) // 2):
        machine.put(tile.rotation, slots[tile.rotation] % count)
    if piece in machine.tables.shaped:
        lift(machine, piece)
        spread(machine, piece, slots[machine.tables.place + piece])
