"""Tiles, edges and corners"""

from collections.abc import Sequence

from rulewright.builtins.declaration import Effect, function
from rulewright.core import Machine
from rulewright.ir.primitives import Handle
from rulewright.runtime import tiles
from rulewright.runtime.lookups import peek
from rulewright.runtime.static_tables import StaticTables
from rulewright.values.poses import Pose

Cells = tuple[int, ...]
_READING = {"effects": Effect.READS_PIECES, "reads_secrets": True}


def _touching(tables: StaticTables, sort: str, at: int) -> Cells:
    return tables.touching.get(sort, {}).get(at, ())


@function("edges(at: C) -> list of E", "count(land[0, 0].edges) == 4", is_distinct=True, is_total=True)
def edges(tables: StaticTables, at: int) -> Cells:
    """The edges of a cell, or those that meet at a corner, clockwise from the top."""
    return _touching(tables, "edges", at)


@function("corners(at: C) -> list of K", "count(first(land[0, 0].edges).corners) == 2", is_distinct=True, is_total=True)
def corners(tables: StaticTables, at: int) -> Cells:
    """The corners of a cell, clockwise from the top right, or the two ends of an edge."""
    return _touching(tables, "corners", at)


@function("cells(at: C) -> list of G", "land[0, 0] in first(land[0, 0].corners).cells", is_distinct=True, is_total=True)
def cells_beside(tables: StaticTables, at: int) -> Cells:
    """The cells on either side of an edge, or round a corner, in reading order."""
    return _touching(tables, "cells", at)


@function(
    "between(a: C, b: C) -> maybe E",
    "between(land[0, 0], land[0, -1]) == first(land[0, 0].edges)",
    english="the edge between {0} and {1}",
)
def between(tables: StaticTables, a: int, b: int) -> int | None:
    """The edge between two adjacent cells, or between two adjacent corners."""
    return next((edge for edge in edges(tables, a) if a != b and edge in edges(tables, b)), None)


def _pose(machine: Machine, piece: int) -> Pose:
    return tiles.pose_of(machine.tables, machine.slots, peek(machine, piece))


def _pose_on(machine: Machine, cell: int | None) -> Pose | None:
    """That of the top tile with sides."""
    tables = machine.tables
    lying = (one for one in reversed(machine.slots[cell] if cell else ()) if one in tables.tiles)
    return next((_pose(machine, one) for one in lying if tables.tiles[one].poses[0].sides), None)


@function("fits(item: P, at: C) -> truth", "fits(top(quarry), land[0, 0])", english="{0} fits at {1}", **_READING)
def fits(machine: Machine, item: int, at: int) -> bool:
    """Whether a piece, turned as it is now, can be put on a cell: all that it would cover is free, and each of its
    `sides` shows the same as the tile next to it."""
    tables, sides = machine.tables, _pose(machine, item).sides
    if not tiles.has_room(machine, item, tiles.covered(machine, item, at)):
        return False
    grid, steps = tables.addresses[tables.board[at] or 0], tables.sides.get(tables.board[at] or 0, ())
    for side, (shown, (dx, dy)) in enumerate(zip(sides, steps, strict=False)):
        beside = grid.get((tables.x[at] + dx, tables.y[at] + dy))
        if (other := _pose_on(machine, beside)) and other.sides[side - len(sides) // 2] != shown:
            return False
    return True


@function(
    "covered(item: P, at: C) -> list of C",
    "covered(top(quarry), land[0, 0]) == [land[0, 0]]",
    english="the spaces that {0} covers from {1}",
    is_distinct=True,
    **_READING,
)
def covered(machine: Machine, item: int, at: int) -> Cells:
    """The cells that a piece, turned as it is now, would cover if it were put on this one, which is the leftmost of
    its top row. There are none if it would stick out."""
    return tiles.covered(machine, peek(machine, item), at)


@function(
    "side(item: P, direction: number) -> maybe terrain",
    "side(top(quarry), 0) == first(top(quarry).sides)",
    english="what {0} shows in direction {1}",
    **_READING,
)
def side(machine: Machine, item: int, direction: int) -> str | None:
    """What a tile, turned as it is now, shows on one side. They count clockwise from 0 at the top."""
    sides = _pose(machine, item).sides
    return sides[direction % len(sides)] if sides else None


@function("features(at: C) -> list of E", "land[0, 0].features is empty", is_distinct=True, **_READING)
def features(machine: Machine, at: int) -> Cells:
    """One edge for each separate part of the tile on a cell, such as a road or a town. An edge stands for the whole
    feature that runs through it."""
    pose, around = _pose_on(machine, at), edges(machine.tables, at)
    return tuple([around[part[0]] for part in pose.parts]) if pose and around else ()


@function("feature(edge: C) -> list of E", "count(first(land[0, 0].edges).feature) == 1", is_distinct=True, **_READING)
def feature(machine: Machine, edge: int) -> Cells:
    """All the edges that are joined to this one across tiles, itself too. `flatten` gives the pieces on them."""
    found = [edge]
    for known in found:
        for cell in cells_beside(machine.tables, known):
            around, pose = edges(machine.tables, cell), _pose_on(machine, cell)
            for joined in ([around[side] for side in part] for part in (pose.parts if pose else ())):
                found += [other for other in joined if known in joined and other not in found]
    return tuple(sorted(found))


@function("closed(edge: C) -> truth", "first(land[0, 0].edges) is not closed", english="{0} is closed", **_READING)
def closed(machine: Machine, edge: int) -> bool:
    """Whether the feature through an edge has no open end: a tile, or the rim of the board, lies beyond each."""
    return all(_pose_on(machine, cell) for one in feature(machine, edge) for cell in cells_beside(machine.tables, one))


@function("tiles(edge: C) -> list of H", "first(land[0, 0].edges).tiles is empty", is_distinct=True, **_READING)
def tiles_of(machine: Machine, edge: int) -> Sequence[Handle]:
    """The tiles over which the feature through an edge runs, each once."""
    cells = sorted({cell for one in feature(machine, edge) for cell in cells_beside(machine.tables, one)})
    return tuple([piece for cell in cells for piece in machine.slots[cell] if piece in machine.tables.tiles])


@function("terrain(edge: C) -> maybe terrain", "first(land[0, 0].edges).terrain is none", **_READING)
def terrain(machine: Machine, edge: int) -> str | None:
    """What the tiles show along an edge; none while there is no tile beside it."""
    for cell in cells_beside(machine.tables, edge):
        if (pose := _pose_on(machine, cell)) and edge in (around := edges(machine.tables, cell)):
            return pose.sides[around.index(edge)]
    return None
