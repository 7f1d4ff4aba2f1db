"""What every board shape gives to the engine and to the drawings. The shapes themselves are in `model/shapes`."""

from __future__ import annotations

import math
import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any, ClassVar, Literal, NamedTuple

from rulewright.diagnostics import RulesError, Span, limits
from rulewright.model.context import Context
from rulewright.model.declarations import Board
from rulewright.model.expressions import whole_number
from rulewright.packs.nodes import Node

if TYPE_CHECKING:
    import networkx as nx

GridPoint = tuple[int, int]
"""A cell's `x` and `y` in the rules, or a step between two cells."""
Position = tuple[float, float]
"""A place in a drawing, across and down, measured in the width and the height of one cell."""

Arrangement = Literal["sequence", "matrix", "mosaic", "network", "overlay"]
"""How a drawing puts cells together. A drawing knows only these, and never a shape:

- sequence: boxes one after another, wrapped like text.
- matrix: boxes in the rows and columns of their points, which grow to fit their contents.
- mosaic: polygons of a fixed size, each with its outline at its position.
- network: boxes with names at their positions, joined by lines.
- overlay: marks at their positions on the board that they are `of`, and no drawing of their own.
"""


_COMPASS = ("n", "ne", "e", "se", "s", "sw", "w", "nw")
_COMPASS_WORDS = {"n": "north", "e": "east", "s": "south", "w": "west"}


def compass_words(point: str) -> str:
    """`ne` is `north-east`."""
    return "-".join(map(_COMPASS_WORDS.__getitem__, point))


class TextOutline(NamedTuple):
    """A cell drawn in characters, with the column and row of its top left corner."""

    column: int
    row: int
    lines: Sequence[str]
    """Spaces are transparent. A run of `A` is room for the cell's piece, and one of `B` for its resources or name."""


@dataclass(frozen=True)
class BoardKeys:
    """A board's entry in the pack, for its shape to read."""

    context: Context
    node: Node

    def number(self, key: str, least: int = 1, most: int = limits.CELLS) -> int:
        return whole_number(self.context, self.node.entries[key], least, most)

    def board(self, key: str) -> Board:
        boards = {board.id: board for board in self.context.model.boards}
        return self.context.lookup(self.node.entries[key], boards, "There is no board named")

    def most_pieces(self) -> int:
        """No fewer than can ever lie on the board. It reads only the text, since the components are checked later."""
        model = self.context.model
        kind = model.kinds.get(self.node.text_at("holds"))
        written = [one.node.text_at("copies", "1") for one in (kind.all_components if kind else ())]
        names = {one.id for one in (*kind.family, *kind.all_components)} if kind else set()
        zones = (zone for zone in model.pack.section("zones").values())
        starts = [(zone, item.text) for zone in zones for item in zone.items_at("contains")]
        starts = [(zone, text) for zone, text in starts if names & set(re.findall(r"\w+", text))]
        is_plain = len(starts) == 1 and starts[0][1] in names and not starts[0][0].entries.keys() & {"per", "by"}
        is_known = kind and is_plain and all(map(str.isdecimal, written)) and not kind.inherits_flag("shaped")
        return sum(map(int, written)) if is_known else limits.PIECES

    def check_size(self, cells: int) -> None:
        if cells > limits.CELLS:
            message = f"This board has {cells:,} cells, and the limit is {limits.CELLS:,}."
            raise RulesError.at(self.node.where, "limit", message)


class Geometry:
    """The cells of one board, numbered from 0 in reading order. A shape is a subclass, which overrides what differs."""

    shape: ClassVar[str]
    """The value of `shape` in a pack."""
    sized_by: ClassVar[tuple[tuple[str, ...], ...]]
    """The ways to give the size. Each is a group of keys, and a board has exactly one group."""
    options: ClassVar[tuple[str, ...]] = ()
    """The other keys that belong to this shape."""

    directions: Sequence[GridPoint] = ()
    """The steps to the adjacent cells, clockwise from the top."""
    sides: Sequence[GridPoint] = ()
    """The steps across a cell's sides, clockwise from the top. Only a shape that has some can turn tiles."""
    grows = False
    """Its cells reach as far as tiles can, and only those that are occupied or next to one are in play."""
    axes: Sequence[GridPoint] = ()
    """One step along each of the straight lines through a cell."""

    arrangement: ClassVar[Arrangement]
    screen_size: tuple[int, int] = (64, 64)
    """The width and height of a cell in the studio, in pixels."""
    print_size: tuple[float, float] = (84, 84)
    """The same in the printable reference."""
    row_shift: float = 0
    """How much further right each row starts than the one above, in cells."""
    column_drop: float = 0
    """How much further down each column starts than the one on its left, in cells."""
    caption = ""
    """What a drawing cannot show, such as that a track loops."""

    def __init__(self, keys: BoardKeys) -> None:
        self.symbols: dict[Any, tuple[str, Span]] = {}
        """If the pack draws the board: by address, each cell's symbol and where it is written."""
        cells = self.lay_out(keys)
        if self.arrangement != "overlay":
            keys.check_size(len(cells))
        self.addresses: dict[Any, int] = {address: cell for cell, address in enumerate(cells)}
        self.points = list(cells.values())
        self._cells_by_point = {point: cell for cell, point in enumerate(self.points)}
        self._distances: dict[int, Mapping[int, int]] = {}

    def lay_out(self, keys: BoardKeys) -> Mapping[Any, GridPoint]:
        """Reads the keys, and gives each cell's address with its point, in reading order.

        An address is what a rule writes in `board[...]`: a pair of numbers, one number, or a name.
        """
        raise NotImplementedError

    # ---- Names

    @property
    def address_type(self) -> type:
        """`tuple`, `int` or `str`."""
        return type(next(iter(self.addresses)))

    @cached_property
    def names(self) -> list[str]:
        """The addresses as they are typed."""
        return [",".join(map(str, one)) if isinstance(one, tuple) else str(one) for one in self.addresses]

    def cell_words(self, cell: int, board: str | None) -> str:
        """A cell in a sentence. `board` is the board's label, unless the game has no other."""
        return f"{board} ({self.names[cell]})" if board else f"({self.names[cell]})"

    # ---- Adjacency

    def cell_at(self, point: GridPoint) -> int:
        return self._cells_by_point[point]

    def step(self, cell: int, dx: int, dy: int) -> int | None:
        """None off the board."""
        x, y = self.points[cell]
        return self._cells_by_point.get((x + dx, y + dy))

    def around(self, cell: int) -> tuple[int | None, ...]:
        """The next cell in each direction."""
        return tuple([self.step(cell, dx, dy) for dx, dy in self.directions])

    def neighbours(self, cell: int) -> tuple[int, ...]:
        return tuple(dict.fromkeys(other for other in self.around(cell) if other is not None and other != cell))

    def along_axes(self, cell: int) -> list[tuple[int | None, int | None]]:
        """For each straight line through a cell, the next cell one way and the other."""
        return [(self.step(cell, dx, dy), self.step(cell, -dx, -dy)) for dx, dy in self.axes]

    def turned(self, step: GridPoint, rotation: int, is_mirrored: bool) -> GridPoint:
        """A step, mirrored from left to right if so, and then turned clockwise by so many sides."""
        right, up = (self.sides.index(one) * (-1 if is_mirrored else 1) + rotation for one in ((1, 0), (0, -1)))
        (x, y), (a, b), (c, d) = step, self.sides[right % len(self.sides)], self.sides[up % len(self.sides)]
        return x * a - y * c, x * b - y * d

    @property
    def corners(self) -> list[tuple[float, float]]:
        """The parts of a step from the middle of a cell to each corner. Each lies between a side and the next."""
        share, pairs = len(self.sides) // 2, zip(self.sides, (*self.sides[1:], *self.sides[:1]), strict=True)
        return [((x + a) / share, (y + b) / share) for (x, y), (a, b) in pairs]

    def lines(self, axis: int) -> list[tuple[int, ...]]:
        """The columns (axis 0) or rows (axis 1)."""
        lines: dict[int, list[int]] = {}
        for cell, point in sorted(enumerate(self.points), key=lambda item: (item[1][axis], item[1])):
            lines.setdefault(point[axis], []).append(cell)
        return [tuple(line) for line in lines.values()]

    def links(self) -> Iterable[tuple[int, int]]:
        """The pairs of adjacent cells, either way round."""
        return ((cell, other) for cell in range(len(self.points)) for other in self.neighbours(cell))

    @cached_property
    def linked(self) -> Sequence[Collection[int]]:
        """For each cell, the others that it has a link to or from."""
        linked: list[dict[int, None]] = [{} for _ in self.points]
        for a, b in self.links():
            if a != b:
                linked[a][b] = linked[b][a] = None
        return linked

    @cached_property
    def graph(self) -> nx.Graph[int]:
        import networkx as nx  # slow to import, so play does without it

        graph: nx.Graph[int] = nx.empty_graph(len(self.points))
        graph.add_edges_from((a, b) for a, b in self.links() if a != b)
        return graph

    def distances_from(self, cell: int) -> Mapping[int, int]:
        """The fewest steps to each cell that can be reached, the nearest first."""
        if cell not in self._distances:
            distances, reached = {cell: 0}, [cell]
            for here in reached:
                for other in self.linked[here]:
                    if other not in distances:
                        distances[other] = distances[here] + 1
                        reached.append(other)
            self._distances[cell] = distances
        return self._distances[cell]

    # ---- Drawing

    @property
    def is_grid(self) -> bool:
        """Whether the cells are drawn side by side in two dimensions, by their points."""
        return self.arrangement in ("matrix", "mosaic")

    def positions(self) -> list[Position]:
        """Where each cell stands."""
        return [self.position_of(*point) for point in self.points]

    def position_of(self, x: float, y: float) -> Position:
        return x + y * self.row_shift, y + x * self.column_drop

    def bearing(self, step: GridPoint) -> float:
        """Where a step points in the drawing: in degrees, clockwise from the top."""
        (across, down), (width, height) = self.position_of(*step), self.screen_size
        return math.degrees(math.atan2(across * width, -down * height)) % 360

    def compass_point(self, step: GridPoint) -> str:
        return _COMPASS[round(self.bearing(step) / 45) % 8]

    def print_positions(self) -> list[Position]:
        """The same in the printable reference, where nothing wraps or grows."""
        return self.positions()

    def outline(self, cell: int) -> Sequence[Position]:
        """Its corners, within a box from 0,0 to 1,1."""
        return (0, 0), (1, 0), (1, 1), (0, 1)

    def text_outline(self, cell: int) -> TextOutline | None:
        """The same for the terminal. With none, a grid is printed in plain rows."""
        return None

    def drawn_links(self) -> list[tuple[int, int]]:
        """The lines to draw between cells."""
        return list(self.graph.edges) if self.arrangement == "network" else []
