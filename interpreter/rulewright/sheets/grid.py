"""A sheet as it was read, whether from CSV or from a workbook, and the places in it that messages name."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from rulewright.diagnostics import Diagnostic, SourceFile, Span
from rulewright.packs.files import shown
from rulewright.packs.spreadsheets.cells import Rows, address
from rulewright.packs.spreadsheets.columns import ID, LABEL, Titles, find_header, titles_in
from rulewright.packs.spreadsheets.names import is_a_name, words_of
from rulewright.packs.spreadsheets.sheet_file import cell_words
from rulewright.packs.spreadsheets.terms import WORKBOOK_SUFFIXES, SheetName, SheetOptions
from rulewright.sheets.origin import Origin


@dataclass(eq=False)
class Grid:
    path: Path
    name: str
    rows: Rows = field(default_factory=dict)
    is_hidden: bool = False
    widths: dict[int, int] = field(default_factory=dict)
    """In CSV, how many cells each row has, with the empty ones."""

    @property
    def sheet(self) -> SheetName:
        return SheetName(self.path.name, self.name if self.path.suffix.lower() in WORKBOOK_SUFFIXES else None)

    @property
    def header(self) -> int | None:
        """The row that names the columns, as far as can be told without the game. Above it are titles and notes."""
        return find_header(self.rows)

    @cached_property
    def ids(self) -> set[str]:
        """Those that it has or, without the game, seems to have."""
        if (header := self.header) is None:
            return set()
        keys = Titles("", None, SheetOptions()).keys_of(titles_in(self.rows[header]))
        column = next((at for wanted in (ID, LABEL) for at, key in keys.items() if key == wanted), 0)
        cells = (row.get(column) for number, row in self.rows.items() if number > header)
        texts = (cell.strip() for cell in cells if isinstance(cell, str))
        return {text if keys[column] == ID and is_a_name(text) else words_of(text) for text in texts}

    def span_of(self, row: int, column: int) -> Span:
        return Span(SourceFile(shown(self.path)), row, column)

    def remark(self, message: str, hint: str | None = None) -> Diagnostic:
        return Diagnostic("sheet", f"Sheet `{self.name}` {message}", Span.of_file(shown(self.path)), hint, "note")


@dataclass(frozen=True)
class CellRef:
    grid: Grid
    row: int
    column: int

    @property
    def address(self) -> str:
        return address(self.row, self.column)

    @property
    def span(self) -> Span:
        return self.grid.span_of(self.row, self.column)

    def error(self, message: str, hint: str | None = None, code: str = "sheet") -> Diagnostic:
        where = f"Sheet `{self.grid.name}`, cell {cell_words(self.grid.rows, self.row, self.column)}"
        return Diagnostic(code, f"{where}: {message}", self.span, hint)


@dataclass(frozen=True)
class Book:
    """The sheets given to `import`: a workbook, a CSV file or a folder of them."""

    path: Path
    grids: list[Grid]
    origin: Origin | None

    @property
    def folder(self) -> Path:
        return self.path if self.path.is_dir() else self.path.parent
