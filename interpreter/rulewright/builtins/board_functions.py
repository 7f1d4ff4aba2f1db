"""Boards"""

from collections.abc import Callable, Mapping

from rulewright import ir
from rulewright.builtins.declaration import Effect, RuleAssembler, function
from rulewright.core import Machine
from rulewright.ir.primitives import Handle, T, in_core
from rulewright.runtime import changing_boards
from rulewright.runtime.static_tables import OCCUPIED, StaticTables

Cells = tuple[int, ...]


@function(
    "cells(area: board of C) -> list of C",
    "count(grid.cells) == 9",
    is_distinct=True,
    is_total=True,
    in_play=changing_boards.cells_in_play,
)
def cells(tables: StaticTables, area: int) -> Cells:
    """Every cell, in reading order. A board also stands for this list wherever a list is needed. A board that grows
    has those that are occupied or next to one."""
    return tables.cells[area]


@function(
    "occupied(area: board of C) -> list of C",
    "grid.occupied is empty",
    effects=Effect.READS_PIECES,
    is_distinct=True,
    english_after_dot="the occupied spaces of",
)
def occupied(_: RuleAssembler, area: ir.Expr) -> ir.Expr:
    """The cells that hold a piece, in reading order."""
    return ir.load(OCCUPIED, area)


@function(
    "pieces(area: board holding P) -> list of P",
    "count(grid.pieces) == 0",
    effects=Effect.READS_PIECES,
    is_distinct=True,
    english_after_dot="the pieces on",
)
@in_core
def pieces(machine: Machine, area: int) -> tuple[Handle, ...]:
    """All the pieces on a board."""


@function("border(region: list of C) -> list of C", "border(first(grid.rows)) == grid.rows[2]", is_distinct=True)
@in_core
def border(tables: StaticTables, region: Cells) -> Cells:
    """The cells that are adjacent to a region, and not in it, in reading order: `border(city.occupied)`."""


@function(
    "perimeter(region: list of C) -> list of C",
    "first(perimeter([grid[2, 2]]), 3) == [grid[2, 1], grid[3, 1], grid[3, 2]]",
    english="the way round {0}",
)
@in_core
def perimeter(tables: StaticTables, region: Cells) -> Cells:
    """A walk round the outside of a connected region of a grid, clockwise from the top. A cell that is passed twice is
    listed twice, and what is off the board is left out."""


@function("block(at: C, width: number, height: number) -> list of C", "last(block(grid[1, 1], 2, 2)) == grid[2, 2]")
def block(tables: StaticTables, at: int, width: int, height: int) -> Cells:
    """The rectangle that has this cell at its top left, row by row; empty if it does not fit on the board."""
    grid = tables.addresses[tables.board[at] or 0]
    if width * height > len(grid) or min(width, height) < 1:
        return ()
    found = [grid.get((tables.x[at] + dx, tables.y[at] + dy)) for dy in range(height) for dx in range(width)]
    return () if None in found else tuple([cell for cell in found if cell is not None])


@function("matches(square: list of T, pattern: list of T) -> truth", "matches([1, 2, 3, 4], [4, none, 3, 1])")
@in_core
def matches(square: tuple[T, ...], pattern: tuple[T, ...]) -> bool:
    """Whether a square, given row by row, fits a pattern that may be rotated and mirrored. A `none` in the pattern
    takes anything."""


@function("columns(area: board of C) -> list of line of C", "last(first(grid.columns)) == grid[1, 3]", is_distinct=True)
def columns(tables: StaticTables, area: int) -> tuple[Cells, ...]:
    """A grid's columns from left to right, each from top to bottom. A player can choose among them."""
    return tables.columns[area]


@function("rows(area: board of C) -> list of line of C", "last(first(grid.rows)) == grid[3, 1]", is_distinct=True)
def rows(tables: StaticTables, area: int) -> tuple[Cells, ...]:
    """A grid's rows from top to bottom, each from left to right."""
    return tables.rows[area]


@function("x(at: C) -> number", "grid[3, 1].x == 3", is_total=True)
@in_core
def x(tables: StaticTables, at: int) -> int:
    """A cell's first coordinate. On a track, its number."""


@function("y(at: C) -> number", "grid[3, 1].y == 1", is_total=True)
@in_core
def y(tables: StaticTables, at: int) -> int:
    """A cell's second coordinate."""


@function(
    "neighbours(at: C) -> list of C",
    "count(grid[1, 1].neighbours) == 2",
    is_distinct=True,
    is_total=True,
    in_play=changing_boards.open_neighbours,
)
@in_core
def neighbours(tables: StaticTables, at: int) -> Cells:
    """The adjacent cells; on a grid, clockwise from the top. A wall cuts one off, here and in `toward`, `distance`
    and `path`."""


@function(
    "toward(at: C, direction: number) -> maybe C",
    "grid[2, 2].toward(-1) == grid[1, 2]",
    in_play=changing_boards.open_toward,
)
def toward(tables: StaticTables, at: int, direction: int) -> int | None:
    """The next cell in a direction. Directions count clockwise from 0 at the top and wrap round; on a track, 0 is
    forwards and 1 is back."""
    around = tables.around[at]
    return around[direction % len(around)] if around else None


@function("direction(at: C, neighbour: C) -> maybe number", "direction(grid[2, 2], grid[3, 2]) == 1")
def direction(tables: StaticTables, at: int, neighbour: int) -> int | None:
    """The direction in which an adjacent cell lies."""
    around = tables.around[at]
    return around.index(neighbour) if neighbour in around else None


def _distances(tables: StaticTables, start: int) -> tuple[int, Mapping[int, int]]:
    board = tables.board[start]
    assert board is not None
    first = tables.cells[board][0]
    return first, tables.distances[board](start - first)


@function(
    "distance(a: C, b: C) -> maybe number",
    "distance(grid[1, 1], grid[3, 2]) == 3",
    english="the distance from {0} to {1}",
    in_play=changing_boards.open_distance,
)
def distance(tables: StaticTables, a: int, b: int) -> int | None:
    """The fewest steps from one cell to another, whatever lies on the cells between."""
    first, steps = _distances(tables, a)
    return steps.get(b - first)


@function(
    "path(a: C, b: C) -> list of C",
    "path(grid[1, 1], grid[3, 1]) == first(grid.rows)",
    in_play=changing_boards.open_path,
)
def path(tables: StaticTables, a: int, b: int) -> Cells:
    """A shortest way between two cells, both included; empty if there is none. Earlier neighbours are preferred."""
    first, steps = _distances(tables, b)
    if a - first not in steps:
        return ()
    way = [a]
    while way[-1] != b:
        way.append(min(tables.neighbours[way[-1]], key=lambda cell: steps[cell - first]))
    return tuple(way)


@function("longest_line(at: C, test: C -> truth) -> number", "longest_line(grid[1, 1], it.x == it.y) == 3")
@in_core
def longest_line(tables: StaticTables, at: int, test: Callable[[int], bool]) -> int:
    """The longest straight, unbroken run of cells through this one that pass the test. On a square grid, diagonals
    count."""


@function("encloses(loop: list of C, at: C) -> truth", "encloses(grid[2, 2].neighbours, grid[2, 2])")
@in_core
def encloses(tables: StaticTables, loop: Cells, at: int) -> bool:
    """Whether a path, closed by a step from its last cell back to its first, winds round a cell."""
