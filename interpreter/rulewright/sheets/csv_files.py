"""Writes and reads a folder of CSV sheets."""

import csv
import io
from dataclasses import replace
from pathlib import Path

from rulewright.diagnostics import RulesError, SourceFile, Span, limits
from rulewright.packs.csv_reader import read_rows
from rulewright.packs.files import read_text, shown, write_text
from rulewright.packs.overwriting import Output, checksum
from rulewright.packs.sources import SHEET_SUFFIXES
from rulewright.sheets.cells import guarded, unguarded
from rulewright.sheets.component_tables import ComponentTable
from rulewright.sheets.grid import Book, CellRef, Grid
from rulewright.sheets.origin import Origin

ORIGIN_FILE = ".rulewright-export.json"
_BYTE_ORDER_MARK = "\ufeff"  # without it, Excel takes UTF-8 for the system's code page


def csv_text(table: ComponentTable) -> str:
    stream = io.StringIO()
    # With quotes round every cell, no choice of separator in a spreadsheet splits a formula off a text.
    has_other_separators = any(";" in text or "\t" in text for row in table.rows for text in row.values())
    writer = csv.writer(stream, quoting=csv.QUOTE_ALL if has_other_separators else csv.QUOTE_MINIMAL)
    writer.writerow(column.name for column in table.columns)
    for row in table.rows:
        writer.writerow(guarded(row.get(column.name, ""), column.is_prose) for column in table.columns)
    return _BYTE_ORDER_MARK + stream.getvalue()


def write_folder(folder: Path, files: dict[str, str], origin: Origin, force: bool) -> list[Path]:
    """Nothing is written if anything is in the way. Untouched files of an earlier export there are cleared away."""
    if folder.exists() and not folder.is_dir():
        raise RulesError.at(Span.of_file(shown(folder)), "exists", "This is a file, and CSV sheets go in a folder.")
    try:
        earlier = found.files if (found := _origin_in(folder)) else {}
    except RulesError:
        earlier = {}

    def is_untouched(path: Path) -> bool:
        return earlier.get(path.name) == checksum(path.read_bytes().decode(errors="replace"))

    left_over = [path for path in _sheets_in(folder) if path.name in earlier and path.name not in files]
    for path in (*(folder / name for name in files), *left_over):
        Output(path, is_untouched, force).check()
    for name, text in files.items():
        Output(folder / name, is_untouched, force).write(text, make_folders=True)
    for path in filter(is_untouched, left_over):
        path.unlink()
    record = replace(origin, files={name: checksum(text) for name, text in files.items()})
    write_text(folder / ORIGIN_FILE, record.to_json(), make_folders=True)
    return [folder / name for name in files]


def read_sheets(path: Path) -> Book:
    """One sheet, or all those of a folder."""
    paths = _sheets_in(path) if path.is_dir() else [path]
    if not paths:
        hint = "Give a CSV file, a folder of them, or a workbook."
        raise RulesError.at(Span.of_file(shown(path)), "missing-file", "This folder has no CSV sheets.", hint)
    if len(paths) > limits.PACK_FILES:
        raise RulesError.at(Span.of_file(shown(path)), "limit", f"At most {limits.PACK_FILES} sheets are read at once.")
    grids = [_grid(one) for one in paths]
    origin = _origin_in(paths[0].parent)
    # A stray sheet may lie beside the export of another game.
    is_related = origin and any(grid.path.name in origin.files or grid.ids & origin.cells.keys() for grid in grids)
    return Book(path, grids, origin if is_related else None)


def _sheets_in(folder: Path) -> list[Path]:
    sheets = (path for path in folder.glob("*") if path.suffix.lower() in SHEET_SUFFIXES)
    return sorted(path for path in sheets if path.name[0] not in ".~")


def _origin_in(folder: Path) -> Origin | None:
    path = folder / ORIGIN_FILE
    if not path.is_file():
        return None
    return Origin.from_json(read_text(path, limits.SAVE_BYTES), path, "Delete this file, and give `--extends`.")


def _grid(path: Path) -> Grid:
    file, grid, number = SourceFile(shown(path), read_text(path)), Grid(path, path.stem), 0
    try:
        for number, cells in enumerate(read_rows(file), 1):
            if any(cell.text for cell in cells):
                grid.widths[number] = len(cells)
                grid.rows[number] = {column: unguarded(cell.text) for column, cell in enumerate(cells, 1) if cell.text}
    except RulesError as error:
        row = CellRef(grid, number + 1, 1)
        raise RulesError(row.error(found.message, found.hint, found.code) for found in error.diagnostics) from None
    return grid
