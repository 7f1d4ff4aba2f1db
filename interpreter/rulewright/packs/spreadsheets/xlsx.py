"""Reads an xlsx workbook, which may come from any program."""

import datetime
import io
import re
from typing import Any

from openpyxl import load_workbook
from openpyxl.reader.excel import ExcelReader
from openpyxl.utils import range_boundaries

from rulewright.packs.spreadsheets.cells import Content, UnreadableCell
from rulewright.packs.spreadsheets.tabs import Tabs, number_text

_MERGED = re.compile(rb"<(?:\w+:)?mergeCell\s+ref=[\"']([A-Z]{1,3}[0-9]{1,7}:[A-Z]{1,3}[0-9]{1,7})[\"']")
# A program that cannot work formulas out saves 0 for each, and asks the spreadsheet to do it.
_ASKS_FOR_CALCULATION = re.compile(rb"fullCalcOnLoad=[\"'](1|true)")
_ESCAPED = re.compile(r"_x(00[01][0-9A-Fa-f])_")


def read_tabs(data: bytes, tabs: Tabs) -> None:
    # One reading gives each formula's result, and the other tells which cells are formulas.
    reader = ExcelReader(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
    reader.read()
    typed = load_workbook(io.BytesIO(data), read_only=True, keep_links=False)
    members = {sheet.name: relation.target for sheet, relation in reader.parser.find_sheets()}
    is_stale = bool(_ASKS_FOR_CALCULATION.search(reader.archive.read(reader.parser.workbook_part_name)))
    pairs: Any = zip(reader.wb.worksheets, typed.worksheets, strict=True)
    for results, formulas in pairs:
        tabs.start(results.title, is_hidden=results.sheet_state != "visible")
        for sheet in (results, formulas):
            sheet.reset_dimensions()  # some programs state a wrong size, and cells beyond it would be lost
        for number, (row, as_typed) in enumerate(zip(results.iter_rows(), formulas.iter_rows(), strict=True), 1):
            tabs.visit(len(row) or 1)
            for column, (cell, source) in enumerate(zip(row, as_typed, strict=True), 1):
                if content := _content(cell, source.data_type == "f", is_stale):
                    tabs.put(number, column, content)
        # Read-only mode does not give the merged cells. In the full mode, one huge merge would use up the memory.
        for area in _MERGED.findall(reader.archive.read(members[results.title])):
            tabs.merge(*(bound or 1 for bound in range_boundaries(area.decode())))


def _content(cell: Any, is_formula: bool, is_stale: bool) -> Content:
    value = cell.value
    if is_formula and (value == 0 and is_stale if value is not None else cell.data_type != "str"):
        return UnreadableCell.UNCALCULATED
    if value is None:
        return ""
    if cell.data_type == "e":
        return UnreadableCell.ERROR
    if isinstance(value, datetime.date | datetime.time | datetime.timedelta):
        return UnreadableCell.DATE
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, int | float):
        is_percentage = "%" in re.sub(r'"[^"]*"|\\.', "", cell.number_format or "")
        return f"{number_text(value * 100)}%" if is_percentage else number_text(value)
    return _ESCAPED.sub(lambda code: chr(int(code[1], 16)), str(value))
