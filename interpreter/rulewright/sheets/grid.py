"""A sheet as it was read, whether from CSV or from a workbook, and the places in it that messages name."""

from __future__ import annotations

from dataclasses import dataclass, field
from pathlib import Path

from rulewright.diagnostics import Diagnostic, SourceFile, Span
from rulewright.packs.csv_reader import find_header
from rulewright.packs.files import shown
from rulewright.sheets.origin import Origin


@dataclass(frozen=True)
class UnreadableCell:
    """A cell with no value to read. It is an error only if the cell is needed."""

    message: str
    hint: str


@dataclass(eq=False)
class Grid:
    path: Path
    name: str
    rows: dict[int, dict[int, str | UnreadableCell]] = field(default_factory=dict)
    """By row and column, from 1 and in order, without the empty cells."""
    is_hidden: bool = False

    @property
    def header(self) -> CellRef | None:
        """The cell that says `id`. Above it are titles and notes."""
        found = find_header(self.rows.items())
        return CellRef(self, *found) if found else None

    @property
    def ids(self) -> set[str]:
        if (header := self.header) is None:
            return set()
        cells = (row.get(header.column) for number, row in self.rows.items() if number > header.row)
        return {cell.strip() for cell in cells if isinstance(cell, str)}

    def remark(self, message: str, hint: str | None = None) -> Diagnostic:
        return Diagnostic("sheet", f"Sheet `{self.name}` {message}", Span.of_file(shown(self.path)), hint, "note")


@dataclass(frozen=True)
class CellRef:
    grid: Grid
    row: int
    column: int

    @property
    def address(self) -> str:
        letters, rest = "", self.column
        while rest:
            rest, last = divmod(rest - 1, 26)
            letters = chr(ord("A") + last) + letters
        return f"{letters}{self.row}"

    @property
    def span(self) -> Span:
        return Span(SourceFile(shown(self.grid.path)), self.row, self.column)

    def error(self, message: str, hint: str | None = None, code: str = "sheet") -> Diagnostic:
        header = self.grid.header
        title = self.grid.rows[header.row].get(self.column) if header and header.row < self.row else None
        about = f" ({title.strip()})" if isinstance(title, str) else ""
        return Diagnostic(code, f"Sheet `{self.grid.name}`, cell {self.address}{about}: {message}", self.span, hint)


@dataclass(frozen=True)
class Book:
    """The sheets given to `import`: a workbook, a CSV file or a folder of them."""

    path: Path
    grids: list[Grid]
    origin: Origin | None

    @property
    def folder(self) -> Path:
        return self.path if self.path.is_dir() else self.path.parent
