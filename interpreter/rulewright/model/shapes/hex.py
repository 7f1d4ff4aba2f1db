"""A grid of hexagons, in axial coordinates."""

from collections.abc import Mapping, Sequence
from math import sqrt

from rulewright.diagnostics import RulesError
from rulewright.model.geometry import BoardKeys, GridPoint, Position, TextOutline
from rulewright.model.lattice import DrawnCells, Lattice

_FLAT_CORNERS = ((1, 0.5), (0.75, 1), (0.25, 1), (0, 0.5), (0.25, 0), (0.75, 0))
_POINTY_CORNERS = ((1, 0.75), (0.5, 1), (0, 0.75), (0, 0.25), (0.5, 0), (1, 0.25))
_FLAT_TEXT = (" _____", "/AAAAA\\", "\\BBBBB/")
_CORNER_TO_CORNER, _SIDE_TO_SIDE = 104, 52 * sqrt(3)


class HexGrid(Lattice):
    shape = "hex"
    options = ("orientation",)
    directions = sides = ((0, -1), (1, -1), (1, 0), (0, 1), (-1, 1), (-1, 0))
    axes = ((1, 0), (0, 1), (1, -1))
    arrangement = "mosaic"

    def lay_out(self, keys: BoardKeys) -> Mapping[GridPoint, GridPoint]:
        self._is_flat = keys.node.text_at("orientation", "flat") == "flat"
        """Flat tops in columns, as opposed to pointed tops in rows."""
        if self._is_flat:
            self.column_drop, self.screen_size, self.print_size = 0.5, (56, 48), (_CORNER_TO_CORNER, _SIDE_TO_SIDE)
        else:
            self.row_shift, self.screen_size, self.print_size = 0.5, (44, 51), (_SIDE_TO_SIDE, _CORNER_TO_CORNER)
        return super().lay_out(keys)

    def is_within(self, x: int, y: int, radius: int) -> bool:
        return abs(x + y) <= radius

    def from_drawing(self, drawn: DrawnCells, origin: GridPoint | None) -> DrawnCells:
        """Hexes are drawn on every other point, as on a chessboard. With no `origin`, the middle one is 0,0."""
        width, height = max(x for x, _ in drawn), max(y for _, y in drawn)
        left, top = origin or min(drawn, key=lambda at: (2 * at[0] - width) ** 2 + (2 * at[1] - height) ** 2)
        # A lone row has no second row to leave gaps for.
        stretch = 2 if height == 0 and not self._is_flat else 1
        cells = {}
        for (x, y), (symbol, span) in drawn.items():
            dx, dy = (x - left) * stretch, y - top
            if (dx + dy) % 2:
                hint = f"Neighbouring {'columns' if self._is_flat else 'rows'} of hexes are drawn half a cell apart."
                raise RulesError.at(span, "bad-drawing", "This cell is out of line with the others.", hint)
            cells[(dx, (dy - dx) // 2) if self._is_flat else ((dx - dy) // 2, dy)] = symbol, span
        return cells

    def position_of(self, x: float, y: float) -> Position:
        """Neighbouring columns, or rows, interlock by a quarter of a cell."""
        x, y = super().position_of(x, y)
        return (0.75 * x, y) if self._is_flat else (x, 0.75 * y)

    def outline(self, cell: int) -> Sequence[Position]:
        return _FLAT_CORNERS if self._is_flat else _POINTY_CORNERS

    def text_outline(self, cell: int) -> TextOutline | None:
        x, y = self.points[cell]
        return TextOutline(6 * x, 2 * y + x, _FLAT_TEXT) if self._is_flat else None
