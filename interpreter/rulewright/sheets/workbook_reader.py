"""Reads an xlsx workbook, which is untrusted and may come from any program."""

import datetime
import io
import re
import warnings
import zipfile
from pathlib import Path
from typing import Any

from openpyxl import load_workbook
from openpyxl.reader.excel import ExcelReader
from openpyxl.utils import range_boundaries

from rulewright.diagnostics import RulesError, Span, limits
from rulewright.packs.files import shown
from rulewright.packs.sheet_reader import SPREADSHEET_ERROR
from rulewright.sheets.grid import Book, Grid, UnreadableCell
from rulewright.sheets.guide import GUIDE_SHEET, ORIGIN_SHEET
from rulewright.sheets.origin import Origin

MOST_BYTES = 20_000_000
MOST_CELLS = 2_000_000
"""Empty cells count too, up to the last filled one of each row."""

_MERGED = re.compile(rb"<(?:\w+:)?mergeCell\s+ref=[\"']([A-Z]{1,3}[0-9]{1,7}:[A-Z]{1,3}[0-9]{1,7})[\"']")
_SAVE_AGAIN = "Open it in a spreadsheet, and save it as xlsx without a password."
_DATE = UnreadableCell(
    "The spreadsheet has turned this cell into a date or a time.", "Format the cell as text, and type the value again."
)
_NOT_WORKED_OUT = UnreadableCell(
    "This cell has a formula, but no result was saved with it.", "Open the workbook in a spreadsheet and save it again."
)
_BROKEN = UnreadableCell(*SPREADSHEET_ERROR)
_MERGED_ACROSS = UnreadableCell("This cell is merged with the one to its left.", "Unmerge them.")


def read_workbook(path: Path) -> Book:
    whole = Span.of_file(shown(path))
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # openpyxl warns of each feature that it skips
            grids = _WorkbookReader(path).grids()
    except RulesError:
        raise
    except Exception as error:  # on a damaged file, openpyxl and its parsers raise errors of every type
        if isinstance(error, OSError) and error.strerror:
            raise RulesError.at(whole, "unreadable-file", f"This file cannot be read: {error.strerror}.") from None
        message = "This is not an xlsx workbook, or it is damaged."
        raise RulesError.at(whole, "unreadable-file", message, _SAVE_AGAIN) from None
    origin = None
    for record in (grid for grid in grids if grid.name == ORIGIN_SHEET):
        text = "".join(str(row.get(1, "")) for row in record.rows.values())
        origin = Origin.from_json(text, path, f"Delete its hidden sheet `{ORIGIN_SHEET}`, and give `--extends`.")
    return Book(path, [grid for grid in grids if grid.name not in (GUIDE_SHEET, ORIGIN_SHEET)], origin)


class _WorkbookReader:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.cells = self.characters = 0

    def grids(self) -> list[Grid]:
        with self.path.open("rb") as stream:
            data = stream.read(MOST_BYTES + 1)
        self.check(len(data), MOST_BYTES, "bytes")
        # `zipfile` never unpacks more than a member declares, so the declared sizes can be trusted.
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            self.check(sum(member.file_size for member in archive.infolist()), MOST_BYTES, "bytes unpacked")
        # One reading gives each formula's result, and the other tells which cells are formulas.
        results = ExcelReader(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
        results.read()
        formulas = load_workbook(io.BytesIO(data), read_only=True, keep_links=False)
        self.check(len(formulas.worksheets), limits.PACK_FILES, "sheets")
        members = {sheet.name: relation.target for sheet, relation in results.parser.find_sheets()}
        pairs = zip(results.wb.worksheets, formulas.worksheets, strict=True)
        return [self.grid(sheet, typed, results.archive.read(members[sheet.title])) for sheet, typed in pairs]

    def check(self, amount: int, limit: int, unit: str) -> None:
        if amount > limit:
            message = f"This workbook is larger than the limit of {limit:,} {unit}."
            hint = "Copy the components into a workbook of their own."
            raise RulesError.at(Span.of_file(shown(self.path)), "limit", message, hint)

    def visit(self, cells: int) -> None:
        self.cells += cells
        self.check(self.cells, MOST_CELLS, "cells")

    def grid(self, results: Any, formulas: Any, xml: bytes) -> Grid:
        grid = Grid(self.path, results.title, is_hidden=results.sheet_state != "visible")
        for sheet in (results, formulas):
            sheet.reset_dimensions()  # some programs state a wrong size, and cells beyond it would be lost
        for number, (row, as_typed) in enumerate(zip(results.iter_rows(), formulas.iter_rows(), strict=True), 1):
            self.visit(len(row) or 1)
            for column, (cell, typed) in enumerate(zip(row, as_typed, strict=True), 1):
                if content := _content(cell, is_formula=typed.data_type == "f"):
                    self.put(grid, number, column, content)
        # Read-only mode does not give the merged cells. In the full mode, one huge merge would use up the memory.
        for area in _MERGED.findall(xml):
            self.unmerge(grid, *(bound or 1 for bound in range_boundaries(area.decode())))
        return grid

    def put(self, grid: Grid, row: int, column: int, content: str | UnreadableCell) -> None:
        self.characters += len(content) if isinstance(content, str) else 0
        self.check(self.characters, MOST_BYTES, "characters")
        grid.rows.setdefault(row, {})[column] = content

    def unmerge(self, grid: Grid, left: int, top: int, right: int, bottom: int) -> None:
        """Cells merged down a column share their value. Across columns, it is unclear whose the value is."""
        header, content = grid.header, grid.rows.get(top, {}).get(left)
        if header is None or top <= header.row or content is None:
            return
        self.visit(max(right - left + 1, 1) * max(bottom - top + 1, 1))
        for row in (row for row in range(top, bottom + 1) if row in grid.rows):
            for column in range(left, right + 1):
                self.put(grid, row, column, content if column == left else _MERGED_ACROSS)


def _content(cell: Any, is_formula: bool) -> str | UnreadableCell:
    value = cell.value
    if value is None:
        return _NOT_WORKED_OUT if is_formula and cell.data_type != "str" else ""
    if cell.data_type == "e":
        return _BROKEN
    if isinstance(value, datetime.date | datetime.time | datetime.timedelta):
        return _DATE
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, float):
        return f"{value:.15g}"  # the digits that a spreadsheet shows, so that 0.1 * 30 is 3
    return str(value).replace("_x000D_", "") if str(value).strip() else ""
