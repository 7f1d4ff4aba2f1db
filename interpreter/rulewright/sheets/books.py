"""Reads what is given to `import` or to `new --from`: a workbook, a CSV file or a folder of them."""

import os
from pathlib import Path

from rulewright.packs.sources import SHEET_SUFFIXES
from rulewright.packs.spreadsheets.workbook import GUIDE_SHEET, ORIGIN_SHEET, read_workbook
from rulewright.sheets.csv_files import read_sheets
from rulewright.sheets.grid import Book, Grid
from rulewright.sheets.origin import Origin


def read_book(path: Path) -> Book:
    if not os.path.isfile(path) or path.suffix.lower() in (*SHEET_SUFFIXES, ".txt"):
        return read_sheets(path)
    grids, origin = [Grid(path, tab.name, tab.rows, tab.is_hidden) for tab in read_workbook(path)], None
    for record in (grid for grid in grids if grid.name == ORIGIN_SHEET):
        text = "".join(str(row.get(1, "")) for row in record.rows.values())
        origin = Origin.from_json(text, path, f"Delete its hidden sheet `{ORIGIN_SHEET}`, and give `--extends`.")
    return Book(path, [grid for grid in grids if grid.name not in (GUIDE_SHEET, ORIGIN_SHEET)], origin)
