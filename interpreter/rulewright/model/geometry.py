"""The shape of a board. networkx holds it as a graph; what play needs often is frozen into tuples from that graph."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from math import gcd
from typing import TYPE_CHECKING, Any

from rulewright.diagnostics import RulesError, Span
from rulewright.packs.nodes import Node

if TYPE_CHECKING:
    import networkx as nx

Point = tuple[int, int]

# Clockwise from the top. Hex cells use axial coordinates.
HEX_DIRECTIONS = ((0, -1), (1, -1), (1, 0), (0, 1), (-1, 1), (-1, 0))
SQUARE_DIRECTIONS = ((0, -1), (1, 0), (0, 1), (-1, 0))
KING_DIRECTIONS = ((0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1))


@dataclass
class Geometry:
    """Cells are numbered from 0 in reading order, and those numbers are the graph's nodes."""

    shape: str
    is_flat: bool
    """For hexes: flat tops in columns, as opposed to pointed tops in rows."""
    addresses: dict[Any, int]
    """From `(x, y)` on a grid, a number on a track, or a name on a graph."""
    points: list[Point]
    around: list[tuple[int | None, ...]]
    links: list[tuple[int, int]]
    _distances: dict[int, Mapping[int, int]] = field(default_factory=dict)

    @property
    def is_grid(self) -> bool:
        return self.shape in ("hex", "square")

    @cached_property
    def names(self) -> list[str]:
        return [f"{address[0]},{address[1]}" if self.is_grid else str(address) for address in self.addresses]

    @cached_property
    def graph(self) -> nx.Graph[int]:
        import networkx as nx  # slow to import, and many games never ask for more than neighbours

        graph: nx.Graph[int] = nx.empty_graph(len(self.points))
        graph.add_edges_from((a, b) for a, b in self.links if a != b)
        return graph

    def neighbours(self, cell: int) -> tuple[int, ...]:
        """Clockwise on a grid; by their numbers on a graph, which has no directions."""
        others = self.around[cell] or sorted(self.graph[cell])
        return tuple(dict.fromkeys(other for other in others if other is not None and other != cell))

    def distances_from(self, cell: int) -> Mapping[int, int]:
        import networkx as nx

        if cell not in self._distances:
            self._distances[cell] = nx.single_source_shortest_path_length(self.graph, cell)
        return self._distances[cell]

    def lines(self, axis: int) -> list[tuple[int, ...]]:
        """The columns (axis 0) or rows (axis 1)."""
        lines: dict[int, list[int]] = {}
        for cell, point in sorted(enumerate(self.points), key=lambda item: (item[1][axis], item[1])):
            lines.setdefault(point[axis], []).append(cell)
        return [tuple(line) for line in lines.values()]


def _links(around: Sequence[tuple[int | None, ...]]) -> list[tuple[int, int]]:
    return [(cell, other) for cell, others in enumerate(around) for other in others if other is not None]


def grid(shape: str, points: Iterable[Point], is_flat: bool, diagonals: bool) -> Geometry:
    is_in_columns = shape == "hex" and is_flat
    ordered = sorted(points, key=lambda at: (2 * at[1] + at[0] if is_in_columns else at[1], at[0]))
    addresses = {point: cell for cell, point in enumerate(ordered)}
    directions = HEX_DIRECTIONS if shape == "hex" else KING_DIRECTIONS if diagonals else SQUARE_DIRECTIONS
    around = [tuple(addresses.get((x + dx, y + dy)) for dx, dy in directions) for x, y in ordered]
    return Geometry(shape, is_flat, addresses, ordered, around, _links(around))


def track(numbers: range, loops: bool) -> Geometry:
    size = len(numbers)
    around = [
        tuple(other % size if loops or 0 <= other < size else None for other in (cell + 1, cell - 1))
        for cell in range(size)
    ]
    addresses = {number: cell for cell, number in enumerate(numbers)}
    return Geometry("track", False, addresses, [(n, 0) for n in numbers], around, _links(around))


def network(names: Sequence[str], links: Iterable[tuple[str, str]]) -> Geometry:
    addresses = {name: cell for cell, name in enumerate(names)}
    numbered = [(addresses[a], addresses[b]) for a, b in links]
    return Geometry("graph", False, addresses, [(n + 1, 0) for n in range(len(names))], [()] * len(names), numbered)


def read_drawing(drawing: Node, shape: str, is_flat: bool, origin: Node | None) -> dict[Point, tuple[str, Span]]:
    """Each cell's symbol and where it is drawn. `origin` names the symbol at 0,0; else a square grid starts at 1,1
    and a hex grid has 0,0 in its middle."""
    if drawing.style != "block":
        raise RulesError.at(drawing.where, "yaml", "A drawing needs `|` after its key, and its rows below.")
    marks = [
        (match.start(), row, match[0], replace(drawing.span, line=drawing.span.line + row, length=1))
        for row, line in enumerate(drawing.text.split("\n"))
        for match in re.finditer(r"\S", line)
    ]
    if not marks:
        raise RulesError.at(drawing.where, "bad-drawing", "This drawing has no cells.")
    left, top = min(mark[0] for mark in marks), marks[0][1]
    pitch = gcd(*(mark[0] - left for mark in marks)) or 1
    if shape == "hex" and not is_flat and len({mark[1] for mark in marks}) == 1:
        marks, pitch, left = [(2 * mark[0], *mark[1:]) for mark in marks], pitch, 2 * left
    placed = {
        ((column - left) // pitch, row - top): (symbol, replace(span, column=span.column + column))
        for column, row, symbol, span in marks
    }
    origin_x, origin_y = _origin(placed, shape, origin)
    cells = {}
    for (x, y), mark in placed.items():
        dx, dy = x - origin_x, y - origin_y
        if shape == "hex" and (dx + dy) % 2:
            hint = f"Neighbouring {'columns' if is_flat else 'rows'} of hexes are drawn half a cell apart."
            raise RulesError.at(mark[1], "bad-drawing", "This cell is out of line with the others.", hint)
        cells[(dx, dy) if shape == "square" else (dx, (dy - dx) // 2) if is_flat else ((dx - dy) // 2, dy)] = mark
    return cells


def _origin(placed: dict[Point, tuple[str, Span]], shape: str, origin: Node | None) -> Point:
    if origin:
        found = [point for point, (symbol, _) in placed.items() if symbol == origin.text]
        if len(found) != 1:
            message = f"The drawing must have exactly one `{origin.text}`, and has {len(found)}."
            raise RulesError.at(origin.span, "bad-drawing", message)
        return found[0]
    if shape == "square":
        return -1, -1
    width, height = max(x for x, _ in placed), max(y for _, y in placed)
    return min(placed, key=lambda at: (2 * at[0] - width) ** 2 + (2 * at[1] - height) ** 2)
