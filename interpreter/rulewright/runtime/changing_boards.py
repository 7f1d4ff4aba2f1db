"""The forms that some built-ins take on a board that grows, or that has walls."""

from rulewright.core import Machine, Slots
from rulewright.ir.primitives import primitive
from rulewright.runtime.static_tables import StaticTables

Cells = tuple[int, ...]


def in_play(tables: StaticTables, slots: Slots, board: int) -> Cells:
    """A growing board has the cells that are occupied or next to one. While it is empty, it has just 0,0."""
    if board not in tables.growing:
        return tables.cells[board]
    grid, sort = tables.growing[board]
    cells = {other for cell in slots[grid] for other in (cell, *tables.neighbours[cell])} or {
        tables.addresses[grid][0, 0]
    }
    return tuple(sorted(cells if sort == "cells" else {one for cell in cells for one in tables.touching[sort][cell]}))


@primitive()
def cells_in_play(machine: Machine, board: int) -> Cells:
    return in_play(machine.tables, machine.slots, board)


@primitive()
def open_neighbours(machine: Machine, at: int) -> Cells:
    slots, neighbours = machine.slots, machine.tables.neighbours[at]
    if (walls := machine.tables.walls.get(at)) is None:
        return neighbours
    return tuple([cell for cell in neighbours if cell not in walls or not slots[walls[cell]]])


@primitive()
def open_toward(machine: Machine, at: int, direction: int) -> int | None:
    around = machine.tables.around[at]
    cell = around[direction % len(around)] if around else None
    return cell if cell in open_neighbours(machine, at) else None


@primitive()
def open_path(machine: Machine, start: int, goal: int) -> Cells:
    """Breadth first from the goal, so that earlier neighbours can be preferred on the way there."""
    steps, pending = {goal: 0}, [goal]
    for cell in pending:
        if cell == start:
            break
        for other in open_neighbours(machine, cell):
            if other not in steps:
                steps[other] = steps[cell] + 1
                pending.append(other)
    way = [start] if start in steps else []
    while way and way[-1] != goal:
        way.append(next(one for one in open_neighbours(machine, way[-1]) if steps.get(one) == steps[way[-1]] - 1))
    return tuple(way)


@primitive()
def open_distance(machine: Machine, start: int, goal: int) -> int | None:
    return len(way) - 1 if (way := open_path(machine, start, goal)) else None
