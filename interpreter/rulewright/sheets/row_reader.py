"""Reads a grid as the rows of one kind, just as a pack reads its own sheets."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace

from rulewright.diagnostics import Report
from rulewright.model.declarations import Kind, Model
from rulewright.packs.spreadsheets.columns import LABEL, Titles
from rulewright.packs.spreadsheets.names import words_of
from rulewright.packs.spreadsheets.table import Entry, Table
from rulewright.packs.spreadsheets.terms import Terms
from rulewright.sheets.cells import tidied
from rulewright.sheets.component_tables import ID, SheetColumn, columns_of
from rulewright.sheets.grid import CellRef, Grid
from rulewright.sheets.matching import options_for


@dataclass(frozen=True)
class Cell:
    column: SheetColumn
    text: str
    """As the rules spell it."""
    typed: str
    place: CellRef


def rows_in(grid: Grid, kind: Kind, model: Model, report: Report) -> list[dict[str, Cell]]:
    """Each row has a cell, perhaps empty, for every column that the sheet has."""
    terms, options, found, rows = Terms.of(model.pack.tree), options_for(grid, model), Report(), []
    term = next(one for one in terms.kinds if one.id == kind.id) if terms.kinds else None
    titles = Titles(kind.id, term, options, [column.name for column in columns_of(kind)])
    counts = Counter(words_of(one.label) for one in kind.components)
    ids = {words_of(one.label): one.id for one in kind.components if counts[words_of(one.label)] == 1}
    with found.recovering():
        if grid.rows:
            table = Table(grid.rows, grid.span_of, kind.id, titles, terms, options, found, True, grid.widths, ids)
            rows = [dict(_cells(entry, table, grid, kind, model)) for entry in table.entries()]
    for one in found.diagnostics:
        placed = CellRef(grid, one.span.line, one.span.column).error(one.message, one.hint, one.code)
        report.add(replace(placed, severity=one.severity, related=one.related))
    return rows


def _cells(entry: Entry, table: Table, grid: Grid, kind: Kind, model: Model) -> Iterator[tuple[str, Cell]]:
    name, number, _ = entry.id
    yield ID, Cell(SheetColumn(ID), name, name, CellRef(grid, number, entry.id.column))
    positions = {key: at for at, key in table.keys.items() if key != ID}
    for key, position in (positions | {key: cell.column for key, cell in entry.cells.items()}).items():
        column, text = SheetColumn.named(key, kind), entry.cells[key].text if key in entry.cells else ""
        # A name that only says which component is meant does not rename it.
        is_only_a_name = key == LABEL and table.headings[position].lower() != LABEL and name in model.components
        if not (is_only_a_name and text.casefold() in ("", name.casefold(), model.components[name].label.casefold())):
            typed = str(grid.rows[number].get(position, "")) if entry.repeats == 1 else text
            texts = (tidied(one, column.is_prose) for one in (text, typed))
            yield key, Cell(column, next(texts), next(texts), CellRef(grid, number, position))
