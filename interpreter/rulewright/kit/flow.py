"""Pours headings, paragraphs and tables into the columns of pages."""

from collections.abc import Sequence

from rulewright.faces.drawing import INK, Group, Item, Shape, line
from rulewright.faces.text import LEADING, Run, Typesetter, Words

_GUTTER, _RULE = 7, "#d6d1c6"


class Flow:
    """`box` is the left, the top, the width and the height of the type on a page."""

    def __init__(self, setter: Typesetter, box: tuple[float, float, float, float], columns: int, size: float) -> None:
        self._setter, self._columns, self.size = setter, columns, size
        self._left, self._top, width, self._height = box
        self.width = (width - _GUTTER * (columns - 1)) / columns
        self.pages: list[list[Item]] = [[]]
        self._column, self.y = 0, 0.0

    def heading(self, runs: Sequence[Run], share: float = 1.35, is_ruled: bool = False) -> None:
        """It keeps with the lines that follow."""
        self.y += self.size * share * 0.7 * bool(self.y)
        self.keep_together(self.size * (share * 2 + 4))
        self.paragraph(runs, share)
        if is_ruled:
            self.put(Shape(line((0, 0), (self.width, 0)), None, INK, 0.35))
            self.y += self.size * 0.5

    def paragraph(self, runs: Sequence[Run], share: float = 1, indent: float = 0, bullet: str = "") -> None:
        size, indent = self.size * share, min(indent, self.width / 2)
        block = self._setter.block(runs, size, self.width - indent)
        self.keep_together(min(block.lines, 2 + (block.lines == 3)) * size * LEADING)
        if bullet:
            self.put(self._setter.block([Words(bullet)], size, 20).at(indent - size * (0.6 * len(bullet) + 0.4), 0))
        for row, item in enumerate(block.items):
            self.keep_together(size * LEADING)
            self.put(Group((item,), indent, -row * size * LEADING))
            self.y += size * LEADING
        self.y += self.size * 0.38

    def row(self, cells: Sequence[Sequence[Run]], shares: Sequence[float]) -> None:
        """One row of a table. If it is too high for a column, its cells are set as paragraphs."""
        widths, pad = [self.width * share / sum(shares) for share in shares], self.size * 0.22
        blocks = [
            self._setter.block(cell, self.size, max(2, width - 2)) for cell, width in zip(cells, widths, strict=True)
        ]
        height = max(block.height for block in blocks) + 2 * pad
        if height > self._height / 2:
            for cell in cells:
                self.paragraph(cell)
            return
        self.keep_together(height)
        for column, block in enumerate(blocks):
            self.put(block.at(sum(widths[:column]), pad))
        self.y += height
        self.put(Shape(line((0, 0), (self.width, 0)), None, _RULE, 0.15))

    def put(self, item: Item) -> None:
        """At the left of the column, as far down as it is filled."""
        self.pages[-1].append(Group((item,), self._left + self._column * (self.width + _GUTTER), self._top + self.y))

    def keep_together(self, height: float) -> None:
        """Starts a new column, unless this one has that much room left."""
        if self.y and self.y + height > self._height:
            self._column, self.y = (self._column + 1) % self._columns, 0
            self.pages += [[]] * (self._column == 0)
