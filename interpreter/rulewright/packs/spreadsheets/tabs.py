"""Gathers the cells of a workbook's tabs, within limits, since a workbook is untrusted."""

from dataclasses import dataclass, field

from rulewright.diagnostics import RulesError, Span, limits
from rulewright.packs.spreadsheets.cells import Content, Rows, UnreadableCell

MOST_BYTES = 20_000_000
MOST_CELLS = 2_000_000
"""Empty cells count too, up to the last filled one of each row."""


@dataclass
class Tab:
    name: str
    is_hidden: bool = False
    rows: Rows = field(default_factory=dict)


class Tabs:
    def __init__(self, where: Span) -> None:
        self.where, self.found = where, list[Tab]()
        self._cells = self._characters = 0

    def check(self, amount: int, limit: int, unit: str) -> None:
        if amount > limit:
            message = f"This workbook is larger than the limit of {limit:,} {unit}."
            raise RulesError.at(self.where, "limit", message, "Copy the components into a workbook of their own.")

    def start(self, name: str, is_hidden: bool) -> None:
        self.found.append(Tab(name, is_hidden))
        self.check(len(self.found), limits.PACK_FILES, "sheets")

    def visit(self, cells: int) -> None:
        self._cells += cells
        self.check(self._cells, MOST_CELLS, "cells")

    def put(self, row: int, column: int, content: Content) -> None:
        if isinstance(content, str):
            content = content.replace("\r\n", "\n").replace("\r", "\n").replace("\u00a0", " ")
            self._characters += len(content)
            self.check(self._characters, MOST_BYTES, "characters")
        if not isinstance(content, str) or content.strip():
            self.found[-1].rows.setdefault(row, {})[column] = content

    def merge(self, left: int, top: int, right: int, bottom: int) -> None:
        """Cells merged down a column share their value. Across columns, it is unclear whose the value is."""
        rows = self.found[-1].rows
        if (content := rows.get(top, {}).get(left)) is None:
            return
        self.visit(max(right - left + 1, 1) * max(bottom - top + 1, 1))
        for row in (row for row in range(top, bottom + 1) if row in rows):
            for column in range(left, right + 1):
                self.put(row, column, content if column == left else UnreadableCell.MERGED)
            rows[row] = dict(sorted(rows[row].items()))


def number_text(value: float) -> str:
    """The digits that a spreadsheet shows, so that 0.1 * 30 is 3."""
    return f"{value:.15g}"
