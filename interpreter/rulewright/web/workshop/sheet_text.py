"""Puts the edits of components into the CSV sheets that list them, and keeps the text of every other cell."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

from rulewright.diagnostics import Report
from rulewright.packs.nodes import Node
from rulewright.packs.sources import PackText
from rulewright.packs.spreadsheets.columns import COPIES, ID, LABEL, Titles
from rulewright.packs.spreadsheets.names import name_for
from rulewright.packs.spreadsheets.sheet_file import SheetFile
from rulewright.packs.spreadsheets.table import Table
from rulewright.packs.spreadsheets.terms import NONE, KindTerm, SheetName, SheetOptions, Terms
from rulewright.web.json_routes import Refused
from rulewright.web.workshop.changes import Change

Cells = dict[str, str]
"""By the key of their column."""


class Sheet:
    def __init__(self, name: str, file: SheetFile, kind: KindTerm, options: SheetOptions, terms: Terms) -> None:
        self.name, self.kind, self._file, self._options = name, kind.id, file, options
        titles = Titles(kind.id, kind, options)
        self._table = table = Table(
            file.rows, file.span_of, kind.id, titles, terms, options, Report(), True, file.widths
        )
        self._entries = {entry.id.text: entry for entry in table.entries()}
        self._changed: dict[int, Cells | None] = {}
        """By row. None for one that is removed."""
        self._added: list[Cells] = []

    def has_row_for(self, component: str) -> bool:
        return component in self._entries

    def has_cell_for(self, component: str, key: str) -> bool:
        return any(one.partition(".")[0] == key for one in self._entries[component].cells)

    @property
    def takes_new_rows(self) -> bool:
        return self._file.sheet.tab is None and not self._options.prefixed and bool(self._table.header)

    def add(self, component: str, value: Any) -> None:
        cells = dict(_cells((), value))
        is_named_alike = LABEL in cells and name_for(cells[LABEL], self.kind) == component
        self._added.append(cells if is_named_alike and ID not in self._table.keys.values() else cells | {ID: component})

    def change(self, change: Change) -> None:
        entry, inside = self._entries[change.path[2]], change.path[3:]
        if self._file.sheet.tab is not None:
            where = f"row {entry.id.row} of `{self._file.sheet.tab}` in `{SheetName.parse(self.name).file}`"
            raise Refused(
                f"`{entry.id.text}` is in {where}. Change it in the spreadsheet, or save as an expansion.", 409
            )
        first, *repeats = self._rows_like(entry.id.row)
        if not inside:
            self._changed |= dict.fromkeys([first, *repeats])
            return
        cells = {key: "" for key in entry.cells if f"{key}.".startswith(f"{'.'.join(inside)}.")}
        cells |= {} if change.operation == "remove" else dict(_cells(inside, change.value))
        if entry.is_id_made and inside[0] in (LABEL, self._table.name_key):
            cells[ID] = entry.id.text  # or it would change with the name
        for row in (first, *repeats):
            if (earlier := self._changed.get(row, {})) is not None:
                self._changed[row] = None if COPIES in cells and row != first else earlier | cells

    def _rows_like(self, number: int) -> list[int]:
        """A row may be repeated for each copy."""
        read = {at: [row.get(column) for column in self._table.keys] for at, row in self._table.body.items()}
        return [at for at in read if read[at] == read[number]]

    def text(self) -> str:
        if not self._changed and not self._added:
            return self._file.text
        separator = self._separator()
        rows = dict(enumerate(self._raw_rows(separator), 1))
        columns = {key: at for at, key in self._table.keys.items()}
        width = max(map(len, rows.values()))
        changed = self._changed | dict(enumerate(self._added, len(rows) + 1))
        new = dict.fromkeys(key for cells in changed.values() for key in cells or () if key not in columns)
        columns |= {key: at for at, key in enumerate(new, width + 1)}
        changed[self._table.header] = {key: key for key in new}
        for row in rows.values():
            row += [""] * len(new) * (len(row) == width)
        for number, cells in changed.items():
            row = rows.setdefault(number, [""] * (width + len(new)))
            for key, text in (cells or {}).items():
                row += [""] * (columns[key] - len(row))
                row[columns[key] - 1] = _quoted(text, separator)
        kept = (row for number, row in rows.items() if number and changed.get(number, {}) is not None)
        return "".join(f"{separator.join(row)}\n" for row in kept)

    def _separator(self) -> str:
        second = next((row[1].span for row in self._file.cells[max(self._table.header - 1, 0) :] if len(row) > 1), None)
        return second.source_line[: second.column - 1].rstrip(' "')[-1] if second else ","

    def _raw_rows(self, separator: str) -> Iterator[list[str]]:
        """Each cell as it is written, with its quotes and spaces."""
        text, raw_cell = self._file.text, re.compile(f' *"(?:[^"]|"")*"|[^{separator}\n]*')
        offset = 0
        for cells in self._file.cells:
            if offset >= len(text):
                return
            row = []
            for _ in range(max(len(cells), 1)):
                found = raw_cell.match(text, offset)
                assert found
                row.append(found[0])
                offset = found.end() + 1
            yield row


def _cells(inside: tuple[str, ...], value: Any) -> Iterator[tuple[str, str]]:
    if isinstance(value, dict):
        for key, part in value.items():
            yield from _cells((*inside, key), part)
    else:
        yield ".".join(inside), ", ".join(map(str, value)) if isinstance(value, list) else value.rstrip("\n")


def _quoted(text: str, separator: str) -> str:
    return '"' + text.replace('"', '""') + '"' if re.search(f'[{separator}"\n]', text) else text


def sheets_of(pack: PackText, tree: Node) -> list[Sheet]:
    terms, sheets = Terms.of(tree), []
    for name, text in pack.rules:
        if text and (file := pack.sheet(name, text)):
            options = SheetOptions.of(sheet := SheetName.parse(name), tree.entries_at("sheets"))
            if options.kind != NONE and (kind := terms.kind_of(sheet, options)):
                sheets.append(Sheet(name, file, kind, options, terms))
    return sheets


def put_in_sheets(change: Change, sheets: Iterable[Sheet], is_in_yaml: bool) -> bool:
    """Whether that is all. A component may have some of its keys in YAML, and `is_in_yaml` says if this is one."""
    own = [sheet for sheet in sheets if change.path[:2] == ("components", sheet.kind) and len(change.path) > 2]
    if len(change.path) == 3 and change.operation == "add":
        if home := next((sheet for sheet in reversed(own) if sheet.takes_new_rows), None):
            home.add(change.path[2], change.value)
        return home is not None
    holders = [sheet for sheet in own if sheet.has_row_for(change.path[2])]
    if len(change.path) == 3 and change.operation == "remove":
        for sheet in holders:
            sheet.change(change)
        return False
    if is_in_yaml or not holders or len(change.path) == 3:
        return False
    with_key = [sheet for sheet in holders if sheet.has_cell_for(change.path[2], change.path[3])]
    if home := next(iter(with_key), None) or next((sheet for sheet in holders if sheet.takes_new_rows), None):
        home.change(change)
    return home is not None
