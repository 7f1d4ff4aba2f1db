"""Writes the tables as one xlsx workbook."""

import io
import zipfile
from pathlib import Path
from typing import Any

from openpyxl import Workbook
from openpyxl.comments import Comment
from openpyxl.styles import Alignment, Border, Font, PatternFill, Side
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.worksheet import Worksheet

from rulewright.diagnostics import RulesError, printable
from rulewright.packs.pack import Pack
from rulewright.packs.spreadsheets.workbook import GUIDE_SHEET, ORIGIN_SHEET
from rulewright.sheets.cells import WHOLE_NUMBER
from rulewright.sheets.component_tables import ID, ComponentTable, SheetColumn, is_invented
from rulewright.sheets.guide import directions
from rulewright.sheets.origin import Origin

_LONGEST_CELL = 32_767
_WIDEST_COLUMN = 50
_AS_TEXT = "@"
_UNTOUCHED = b"rulewright export"
"""The archive's comment, which any program that saves the workbook drops."""

_BOLD, _WRAPPED = Font(name="Calibri", size=11, bold=True), Alignment(vertical="top", wrap_text=True)
_HEADER_FILL, _STAND_IN_FILL = (PatternFill("solid", fgColor=colour) for colour in ("DDE3EA", "FFF2CC"))
_STAND_IN_FONT = Font(name="Calibri", size=11, italic=True)
_DASHED = Side("dashed", color="7F6000")
_STAND_IN_BORDER = Border(left=_DASHED, right=_DASHED, top=_DASHED, bottom=_DASHED)


def workbook_bytes(pack: Pack, tables: list[ComponentTable], origin: Origin) -> bytes:
    book = Workbook()
    book.properties.creator, book.properties.title = "Rulewright", printable(pack.title)
    book.remove(book.worksheets[0])
    _write_guide(book.create_sheet(GUIDE_SHEET), pack)
    for table in tables:
        _write_table(book.create_sheet(table.name), table)
    record, text = book.create_sheet(ORIGIN_SHEET), origin.to_json()
    record.sheet_state = "hidden"
    for row, start in enumerate(range(0, len(text), _LONGEST_CELL), 1):
        _put(record, row, 1, text[start : start + _LONGEST_CELL]).alignment = Alignment()
    stream = io.BytesIO()
    book.save(stream)
    with zipfile.ZipFile(stream, "a") as archive:
        archive.comment = _UNTOUCHED
    return stream.getvalue()


def is_untouched(path: Path) -> bool:
    try:
        with zipfile.ZipFile(path) as archive:
            return archive.comment == _UNTOUCHED
    except zipfile.BadZipFile:
        return False


def _put(sheet: Worksheet, row: int, column: int, text: str, holds_numbers: bool = False) -> Any:
    cell: Any = sheet.cell(row, column)
    cell.alignment = _WRAPPED
    if holds_numbers and (not text or WHOLE_NUMBER.fullmatch(text)):
        cell.value = int(text) if text else None
        return cell
    cell.number_format = _AS_TEXT
    if text:
        cell.value = text
        cell.data_type = "s"  # or openpyxl would write `=1+1` as a formula
    return cell


def _write_guide(sheet: Worksheet, pack: Pack) -> None:
    _put(sheet, 1, 1, printable(pack.title)).font = Font(name="Calibri", size=14, bold=True)
    for row, (task, how) in enumerate(directions(pack, is_workbook=True), 3):
        _put(sheet, row, 1, task).font = _BOLD
        _put(sheet, row, 2, how)
    sheet.column_dimensions["A"].width, sheet.column_dimensions["B"].width = 26, 110


def _write_table(sheet: Worksheet, table: ComponentTable) -> None:
    for number, column in enumerate(table.columns, 1):
        _write_column(sheet, number, column, table)
    sheet.freeze_panes = "B2"
    sheet.auto_filter.ref = sheet.dimensions
    sheet.print_title_rows = "1:1"
    sheet.page_setup.orientation = "landscape"


def _write_column(sheet: Worksheet, number: int, column: SheetColumn, table: ComponentTable) -> None:
    head = _put(sheet, 1, number, column.name)
    head.font, head.fill = _BOLD, _HEADER_FILL
    if column.help:
        head.comment = Comment(column.help, "Rulewright", width=320, height=90)
    widest = len(column.name) + 2  # for the filter's button
    for position, row in enumerate(table.rows, 2):
        text = row.get(column.name, "")
        if len(text) > _LONGEST_CELL:
            span = next(one.span for one in table.kind.components if one.id == row[ID])
            message = f"`{column.name}` is longer than the {_LONGEST_CELL:,} characters that a workbook's cell holds."
            raise RulesError.at(span, "limit", message, "Export it as CSV.")
        cell = _put(sheet, position, number, text, column.holds_numbers)
        if is_invented(row, column):
            cell.font, cell.fill, cell.border = _STAND_IN_FONT, _STAND_IN_FILL, _STAND_IN_BORDER
        widest = max(widest, *map(len, text.split("\n")))
    dimension = sheet.column_dimensions[get_column_letter(number)]
    dimension.width = min(widest + 2, _WIDEST_COLUMN)
    if not column.holds_numbers:
        dimension.number_format = _AS_TEXT  # so that what is typed into a new row stays text too
