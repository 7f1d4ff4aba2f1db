"""A row of numbered spaces, which may loop."""

from collections.abc import Mapping

from rulewright.diagnostics import limits
from rulewright.model.geometry import BoardKeys, Geometry, GridPoint, Position

_PRINTED_IN_A_ROW = 12
_ROW_PITCH = 8 / 7


class Track(Geometry):
    shape = "track"
    sized_by = (("length",),)
    options = ("loops", "first")
    directions = ((1, 0), (-1, 0))
    axes = ((1, 0),)
    arrangement = "sequence"
    screen_size = (44, 40)

    def lay_out(self, keys: BoardKeys) -> Mapping[int, GridPoint]:
        self._loops = keys.node.flag_at("loops")
        self.caption = "it loops" if self._loops else ""
        first = keys.number("first", least=-limits.CELLS) if keys.node.get("first") else 1
        return {number: (number, 0) for number in range(first, first + keys.number("length"))}

    def step(self, cell: int, dx: int, dy: int) -> int | None:
        return (cell + dx) % len(self.points) if self._loops else super().step(cell, dx, dy)

    def cell_words(self, cell: int, board: str | None) -> str:
        return f"{board} space {self.names[cell]}" if board else f"space {self.names[cell]}"

    def print_positions(self) -> list[Position]:
        rows = (divmod(cell, _PRINTED_IN_A_ROW) for cell in range(len(self.points)))
        return [(column, row * _ROW_PITCH) for row, column in rows]
