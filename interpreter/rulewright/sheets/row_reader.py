"""Reads a grid as the rows of one kind: finds its columns, and refuses what could be misread."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from rulewright.diagnostics import Report, closest
from rulewright.model.declarations import Kind
from rulewright.packs.csv_reader import NO_HEADER, column_name
from rulewright.sheets.cells import tidied
from rulewright.sheets.component_tables import ID, SheetColumn, columns_of
from rulewright.sheets.grid import CellRef, Grid, UnreadableCell

_PART_OF_AN_ABILITY = re.compile(r"(by_face\.\w+\.)?(ability|abilities\.\w+)\.\w+")


@dataclass(frozen=True)
class Cell:
    column: SheetColumn
    text: str
    place: CellRef


def rows_in(grid: Grid, kind: Kind, report: Report) -> Iterator[dict[str, Cell]]:
    """Each row has a cell, perhaps empty, for every column that the sheet has."""
    if (header := grid.header) is None:
        if grid.rows:
            report.add(CellRef(grid, next(iter(grid.rows)), 1).error(NO_HEADER))
        return
    columns, titles = _columns(header, kind, report), grid.rows[header.row]
    for number, row in grid.rows.items():
        if number <= header.row:
            continue
        cells, faults = {}, []
        for position, column in columns.items():
            content, place = row.get(position, ""), CellRef(grid, number, position)
            if isinstance(content, UnreadableCell):
                faults.append(place.error(content.message, content.hint))
            else:
                cells[column.name] = Cell(column, tidied(content, column.is_prose), place)
        for position in sorted(row.keys() - titles.keys())[:1]:
            hint = "Give the column a name, such as `notes`. In CSV, put a text that has a comma in double quotes."
            faults.append(CellRef(grid, number, position).error("This cell is in a column that has no name.", hint))
        if faults:
            report.add(*faults)
        elif cells[ID].text:
            yield cells
        elif any(cell.text for cell in cells.values()):
            report.add(cells[ID].place.error("This row has no id."))


def _columns(header: CellRef, kind: Kind, report: Report) -> dict[int, SheetColumn]:
    grid, known = header.grid, {column.name: column for column in columns_of(kind)}
    in_small_letters = {name.lower(): column for name, column in known.items()}
    columns: dict[int, SheetColumn] = {}
    others: dict[int, str] = {}
    for position, title in grid.rows[header.row].items():
        name = column_name(title) if isinstance(title, str) else "?"
        column = known.get(name) or in_small_letters.get(name.lower())
        column = column or (SheetColumn(name.lower()) if _PART_OF_AN_ABILITY.fullmatch(name.lower()) else None)
        if column is None:
            others[position] = name
        elif column in columns.values():
            report.add(CellRef(grid, header.row, position).error(f"There are two columns named `{column.name}`."))
        else:
            columns[position] = column
    absent = known.keys() - {column.name for column in columns.values()}
    for position, name in others.items():
        if meant := closest(name, absent):
            message = f"`{kind.id}` has no field named `{name}`."
            hint = f"Did you mean `{meant}`? If the column is your own, give it a name less like that."
            report.add(CellRef(grid, header.row, position).error(message, hint))
        else:
            address = CellRef(grid, header.row, position).address
            report.add(grid.remark(f"has a column `{name}` at {address} that is no field, so it was not read."))
    return columns
