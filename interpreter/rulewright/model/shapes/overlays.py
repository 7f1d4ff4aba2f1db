"""The edges, or the corners, of a grid's cells. They are the cells of a board of their own, so things can lie there."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cached_property

from rulewright.diagnostics import RulesError
from rulewright.model.context import already_reported
from rulewright.model.geometry import BoardKeys, Geometry, GridPoint, Position, compass_words

_SCALE = 6
"""Points are counted in sixths of a step, so that the middles of edges and the corners of hexagons are whole."""


def _edge_offsets(grid: Geometry) -> list[GridPoint]:
    return [(x * _SCALE // 2, y * _SCALE // 2) for x, y in grid.sides]


def _corner_offsets(grid: Geometry) -> list[GridPoint]:
    return [(round(x * _SCALE), round(y * _SCALE)) for x, y in grid.corners]


def _round(grid: Geometry, cell: int, offsets: Sequence[GridPoint]) -> list[GridPoint]:
    x, y = grid.points[cell]
    return [(x * _SCALE + dx, y * _SCALE + dy) for dx, dy in offsets]


class Overlay(Geometry):
    sized_by = (("of",),)
    arrangement = "overlay"

    def offsets(self) -> list[GridPoint]:
        """From the middle of a cell of the grid to those of this board that it touches, clockwise from the top."""
        raise NotImplementedError

    def lay_out(self, keys: BoardKeys) -> Mapping[str, GridPoint]:
        self.board, span = keys.board("of"), keys.node.entries["of"].span
        if not hasattr(self.board, "geometry") and "of" not in self.board.node.entries:
            already_reported()
        if "of" in self.board.node.entries or not self.board.geometry.sides:
            raise RulesError.at(span, "bad-value", f"Only a square or a hex board has {self.shape}.")
        if any(keys.node.text_at(key) != self.board.node.text_at(key) for key in ("per", "by")):
            raise RulesError.at(span, "bad-value", f"This board needs the same `per` and `by` as `{self.board.id}`.")
        grid, offsets = self.board.geometry, self.offsets()
        self.grows, self.screen_size, self.print_size = grid.grows, grid.screen_size, grid.print_size
        self._bearings = [grid.compass_point(offset) for offset in offsets]
        names: dict[GridPoint, str] = {}
        for cell, name in enumerate(grid.names):
            for point, bearing in zip(_round(grid, cell, offsets), self._bearings, strict=True):
                names.setdefault(point, f"{name}:{bearing}")
        return {name: point for point, name in names.items()}

    @cached_property
    def by_cell(self) -> list[tuple[int, ...]]:
        """For each cell of the grid, those of this board that it touches."""
        grid, offsets = self.board.geometry, self.offsets()
        return [tuple(map(self.cell_at, _round(grid, cell, offsets))) for cell in range(len(grid.points))]

    @cached_property
    def grid_cells(self) -> list[tuple[int, ...]]:
        """For each of this board's, the cells of the grid that it touches."""
        found: list[tuple[int, ...]] = [()] * len(self.points)
        for cell, touched in enumerate(self.by_cell):
            for one in touched:
                found[one] += (cell,)
        return found

    @cached_property
    def ends(self) -> dict[GridPoint, list[GridPoint]]:
        """For each edge its two corners, and for each corner its edges, clockwise from the top."""
        grid, found = self.board.geometry, defaultdict(set)
        edge_offsets, corner_offsets = _edge_offsets(grid), _corner_offsets(grid)
        for cell in range(len(grid.points)):
            corners = _round(grid, cell, corner_offsets)
            for side, edge in enumerate(_round(grid, cell, edge_offsets)):
                for corner in corners[side - 1], corners[side]:
                    found[edge].add(corner)
                    found[corner].add(edge)
        return {
            (x, y): sorted(others, key=lambda other: self.board.geometry.bearing((other[0] - x, other[1] - y)))
            for (x, y), others in found.items()
        }

    def neighbours(self, cell: int) -> tuple[int, ...]:
        """Edges are adjacent if they share a corner, and corners if they share an edge."""
        own = self.points[cell]
        return tuple([self.cell_at(far) for near in self.ends[own] for far in self.ends[near] if far != own])

    def cell_words(self, cell: int, board: str | None) -> str:
        return self.words_for(self.names[cell])

    def spellings(self, cell: int) -> list[str]:
        """Its name as seen from each of the grid's cells that it touches. The first is its own."""
        names = self.board.geometry.names
        return [f"{names[at]}:{self._bearings[self.by_cell[at].index(cell)]}" for at in self.grid_cells[cell]]

    def words_for(self, spelling: str) -> str:
        name, _, bearing = spelling.partition(":")
        return f"the {compass_words(bearing)} {self.shape[:-1]} of ({name})"

    def position_of(self, x: float, y: float) -> Position:
        """That of a cell of the grid, if its middle were here."""
        return self.board.geometry.position_of(x / _SCALE, y / _SCALE)


class Edges(Overlay):
    shape = "edges"
    options = ("blocks",)

    def offsets(self) -> list[GridPoint]:
        return _edge_offsets(self.board.geometry)


class Corners(Overlay):
    shape = "corners"

    def offsets(self) -> list[GridPoint]:
        return _corner_offsets(self.board.geometry)
