"""Fills the static tables for grids with edges and corners, and for pieces that turn or flip."""

from rulewright.compiler.layout import Layout
from rulewright.model.declarations import Board
from rulewright.model.shapes.overlays import Overlay
from rulewright.runtime.static_tables import Tile


def describe_space(layout: Layout) -> None:
    for grid in (board for board in layout.model.boards if not board.grid):
        _describe_grid(layout, grid)
    _describe_tiles(layout)


def _describe_grid(layout: Layout, grid: Board) -> None:
    tables = layout.tables
    for number, holder, key in layout.slots_of(grid):
        boards = {sort: layout.columns[board, key] + holder for sort, board in {"cells": grid, **grid.overlays}.items()}
        places = {sort: tables.cells[board] for sort, board in boards.items()}
        tables.sides[number] = tuple(grid.geometry.sides)
        if grid.geometry.grows:
            tables.growing |= {board: (number, sort) for sort, board in boards.items()}
        for sort, overlay in grid.overlays.items():
            _describe_overlay(layout, overlay, sort, places)


def _describe_overlay(layout: Layout, board: Board, sort: str, places: dict[str, tuple[int, ...]]) -> None:
    tables, geometry, cells, own = layout.tables, board.geometry, places["cells"], places[sort]
    assert isinstance(geometry, Overlay)

    def note(found: str, at: tuple[int, ...], touched: list[tuple[int, ...]]) -> None:
        table = tables.touching.setdefault(found, {})
        table.update(zip(at, (tuple([places[found][one] for one in each]) for each in touched), strict=True))

    note(sort, cells, geometry.by_cell)
    note("cells", own, geometry.grid_cells)
    for other_sort, other in geometry.board.overlays.items():
        if other is not board:
            note(other_sort, own, [tuple(map(other.geometry.cell_at, geometry.ends[at])) for at in geometry.points])
    for edge, touched in zip(own, geometry.grid_cells, strict=True) if board.blocks else ():
        for one, far in zip(touched, reversed(touched), strict=True):
            tables.walls.setdefault(cells[one], {})[cells[far]] = edge


def _describe_tiles(layout: Layout) -> None:
    tables = layout.tables
    for handle, piece in enumerate(layout.pieces):
        component = piece.component
        states = (component.kind.state_named(name) for name in ("rotation", "mirrored", "face"))
        rotation, mirrored, face = (
            layout.columns[one, None] + handle if one and one.is_implied else None for one in states
        )
        if rotation:
            tables.tiles[handle] = Tile(rotation, mirrored, component.poses, component.kind.inherits_flag("shaped"))
        if turning := face or mirrored:
            tables.flips[handle] = turning, tuple(component.faces) or (False, True)
        if component.faces:
            tables.face_labels[handle] = {name: face.label for name, face in component.faces.items()}
    tables.shaped = frozenset(handle for handle, tile in tables.tiles.items() if len(tile.poses[0].cells) > 1)
