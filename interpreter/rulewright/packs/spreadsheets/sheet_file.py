"""The text of a sheet, which knows its cells, so that a message can name one."""

import csv
import io
from bisect import bisect_right
from contextlib import suppress
from functools import cached_property
from pathlib import PurePath

from rulewright.diagnostics import RulesError, SourceFile, Span
from rulewright.packs.csv_reader import read_rows
from rulewright.packs.nodes import Node
from rulewright.packs.spreadsheets.cells import Content, Rows, UnreadableCell, address
from rulewright.packs.spreadsheets.columns import find_header
from rulewright.packs.spreadsheets.terms import SheetName

_MARKS = {cell.mark: cell for cell in UnreadableCell}


class SheetFile(SourceFile):
    """A CSV file, or a workbook's tab as `tab_text` writes it."""

    @cached_property
    def sheet(self) -> SheetName:
        found = SheetName.parse(self.name)
        return found._replace(file=PurePath(found.file).as_posix())

    @cached_property
    def cells(self) -> list[list[Node]]:
        return list(read_rows(self, None if self.sheet.tab is None else ","))

    @cached_property
    def rows(self) -> Rows:
        marks = {} if self.sheet.tab is None else _MARKS
        rows: Rows = {
            number: {column: marks.get(cell.text, cell.text) for column, cell in enumerate(row, 1) if cell.text}
            for number, row in enumerate(self.cells, 1)
        }
        return {number: row for number, row in rows.items() if row}

    @property
    def widths(self) -> dict[int, int]:
        """They matter only in CSV, where a comma can push a text into the next cell."""
        return {number: len(row) for number, row in enumerate(self.cells, 1)} if self.sheet.tab is None else {}

    def span_of(self, row: int, column: int) -> Span:
        cells = self.cells[row - 1] if 0 < row <= len(self.cells) else []
        return cells[min(column, len(cells)) - 1].span if cells else Span(self, 1, 1)

    @cached_property
    def _starts(self) -> list[tuple[int, int, int, int]]:
        """The line and column at which each cell's text starts, and its row and column in the sheet."""
        with suppress(RulesError):
            rows = enumerate(self.cells, 1)
            return [(c.span.line, c.span.column, at, n) for at, row in rows for n, c in enumerate(row, 1)]
        return []

    def cell_at(self, span: Span) -> tuple[str, Span] | None:
        """A workbook has no lines, so its row and column are shown in their place."""
        tab, workbook = self.sheet.tab, SourceFile(SheetName.parse(self.name).file)
        if not (after := bisect_right(self._starts, (span.line, span.column), key=lambda start: start[:2])):
            return None if tab is None else (f"Sheet `{tab}`", Span(workbook))
        _, _, row, column = self._starts[after - 1]
        words = cell_words(self.rows, row, column)
        return (f"Cell {words}", span) if tab is None else (f"Sheet `{tab}`, cell {words}", Span(workbook, row, column))


def cell_words(rows: Rows, row: int, column: int) -> str:
    """Such as `B3 (Points)`."""
    header = find_header(rows) or row
    title = rows[header].get(column) if header < row else None
    return address(row, column) + (f" ({' '.join(title.split())})" if isinstance(title, str) else "")


def tab_text(rows: Rows) -> str:
    """CSV with every cell in its own row and column."""

    def text(cell: Content) -> str:
        return cell.mark if isinstance(cell, UnreadableCell) else cell

    stream = io.StringIO()
    writer = csv.writer(stream, lineterminator="\n")
    for number in range(1, max(rows, default=0) + 1):
        row = rows.get(number, {})
        writer.writerow(text(row.get(column, "")) for column in range(1, max(row, default=0) + 1))
    return stream.getvalue()
