"""Reads a sheet's cells as the components of one kind, and refuses what could be misread."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from rulewright.diagnostics import Diagnostic, Report, RulesError, Severity, Span, did_you_mean
from rulewright.packs.csv_reader import column_name
from rulewright.packs.spreadsheets.cells import Content, Rows, UnreadableCell
from rulewright.packs.spreadsheets.columns import (
    COPIES,
    ID,
    LABEL,
    NESTED,
    REMARKS,
    TEXT,
    Titles,
    find_header,
    other_titles,
    titles_in,
    untitled_column,
)
from rulewright.packs.spreadsheets.names import is_a_name, name_for, squeezed, words_of
from rulewright.packs.spreadsheets.terms import NONE, FieldTerm, SheetOptions, Terms
from rulewright.packs.spreadsheets.values import respelled

NO_HEADER = (
    "The first row of a sheet names its columns, and one must be `Name` or `id`.",
    "Rename the column that tells the rows apart, or say under `sheets` that it is the `label`.",
)
PASSED_OVER, SUM_IN_CELL = "passed-over", "sum-in-cell"
"""The codes of what a sheet that can be read is told."""
TOTAL = re.compile(r"(?i)((grand |sub-?)?totals?( cards| count)?|sum|summe|gesamt|average)[:=]?")

_AMOUNT = re.compile(r"-?[0-9]{1,15}([.,][0-9]+)?")
_RANGE_OR_FRACTION = re.compile(r"[0-9]+[-/][0-9]+")


class Cell(NamedTuple):
    text: str
    row: int
    column: int


@dataclass
class Entry:
    """One component: a row, and those that repeat it."""

    id: Cell
    cells: dict[str, Cell]
    """By key, without the empty ones."""
    is_id_made: bool
    repeats: int = 1


@dataclass
class Table:
    rows: Rows
    span_of: Callable[[int, int], Span]
    kind: str
    titles: Titles
    terms: Terms
    options: SheetOptions
    report: Report
    is_kind_known: bool = True
    widths: Mapping[int, int] = field(default_factory=dict)
    """In CSV, how many cells each row has, with the empty ones."""
    ids_by_name: Mapping[str, str] = field(default_factory=dict)
    """Those of the components that exist already, by `words_of` their labels."""

    def __post_init__(self) -> None:
        header = 0 if self._has_no_titles() else find_header(self.rows, self.titles.is_known)
        if header is None:
            number, row = next((one for one in self.rows.items() if len(one[1]) > 1), (1, {1: ""}))
            raise RulesError.at(self.span_of(number, min(row)), "sheet", *NO_HEADER)
        self.header = header
        """It is 0 if there is none."""
        self.body = {number: row for number, row in self.rows.items() if number > header}
        untitled = {at: untitled_column(at) for row in self.body.values() for at in row}
        self.headings = {at: title for at, title in untitled.items() if title.casefold() in self.titles.given}
        self.headings |= titles_in(self.rows.get(header, {}))
        self.keys = self._keys()
        """The columns that are read."""
        self.name_key = self._name_key()
        self.unread_ids: set[str] = set()
        """Those of the rows with an error."""

    def _has_no_titles(self) -> bool:
        """`sheets` then names each column by its letter."""
        first = next(iter(self.rows.values()), {})
        known = sum(self.titles.is_known(text) for _, text in _texts(first))
        return bool(first) and known < 2 and all(untitled_column(at).casefold() in self.titles.given for at in first)

    def _remark(self, row: int, column: int, message: str, hint: str | None, severity: Severity = "note") -> None:
        code = {"note": PASSED_OVER, "warning": SUM_IN_CELL, "error": "sheet"}[severity]
        self.report.add(Diagnostic(code, message, self.span_of(row, column), hint, severity))

    def _keys(self) -> dict[int, str]:
        keys, filled = self.titles.keys_of(self.headings), {at for row in self.body.values() for at in row}
        for position, title in self.headings.items():
            key, where = keys.get(position), self.span_of(self.header, position)
            if key is None and position in filled and (key := self._key_of_stray(position, title, keys)):
                keys[position] = key
            elif key and key != NONE and key.partition(".")[0] not in (*self.titles.keys, *NESTED):
                if self.is_kind_known:
                    message = (
                        f"Under `sheets`, this column is said to hold `{key}`, which is no field of `{self.kind}`."
                    )
                    raise RulesError.at(where, "unknown-key", message, did_you_mean(key, self.titles.keys))
        read: dict[str, int] = {}
        for position, key in sorted(keys.items()):
            if key != NONE and (first := read.setdefault(key, position)) != position and position in filled:
                message, hint = f"There are two columns for `{key}`.", "Rename one of them."
                spans = self.span_of(self.header, position), self.span_of(self.header, first)
                self.report.clash(spans[0], "duplicate", message, spans[1], hint)
        return {position: key for key, position in read.items()}

    def _key_of_stray(self, position: int, title: str, keys: Mapping[int, str]) -> str | None:
        """A misspelt column is read as what was meant, so that its rows are not blamed as well."""
        name, where = column_name(title).lower(), self.span_of(self.header, position)
        if part := next((key for key in keys.values() if key.startswith(f"{name}.")), None):
            message = f"`{part}` is a part of `{name}`, which has a column of its own."
            raise RulesError.at(where, "sheet", message, "Keep one of the two.")
        if not self.is_kind_known:
            return name if is_a_name(name) and name not in NESTED else None
        if meant := self.titles.slip_for(title, keys.values()):
            hint = f"Did you mean `{meant}`? If the column is your own, give it a name less like that."
            self.report.error(where, "unknown-key", f"`{self.kind}` has no field named `{name}`.", hint)
        elif name not in REMARKS:
            hint = "To read it, declare the field. To silence this, give the column as `none` under `sheets`."
            self._remark(self.header, position, f"The column `{title}` is no field, so it was not read.", hint)
        return meant

    def _name_key(self) -> str:
        """Where the ids come from if no column has them. A kind may have a field for its name."""
        keys = self.keys.values()
        named = (key for title in other_titles(LABEL, "") for key in keys if squeezed(key) == title)
        key = LABEL if LABEL in keys or ID in keys else next(named, "")
        if not key and not self.options.numbered:
            raise RulesError.at(self.span_of(self.header, min(self.headings)), "sheet", *NO_HEADER)
        return key

    def field_of(self, key: str) -> FieldTerm:
        name = key.split(".", 2)[-1] if key.startswith("by_face.") else key
        return self.titles.fields.get(name) or FieldTerm(name, "", "number" if name == COPIES else "text")

    def entries(self) -> list[Entry]:
        entries: dict[str, Entry] = {}
        same: dict[object, Entry] = {}
        numbers = Counter[str]()
        for number, row in self.rows_of_components():
            with self.report.recovering():
                entry = self._entry(number, row)
                name = entry.id.text
                content = name, frozenset((key, cell.text) for key, cell in entry.cells.items())
                if (first := same.setdefault(content, entry)) is not entry:
                    first.repeats += 1
                    continue
                while not entry.id.text or (entry.id.text in entries and self.options.numbered):
                    numbers[name] += 1
                    entry.id = entry.id._replace(text=f"{name or self.kind}_{numbers[name] + bool(name)}")
                if (first := entries.setdefault(entry.id.text, entry)) is not entry:
                    self._report_difference(first, entry)
        for entry in entries.values():
            self._count_repeats(entry)
        return list(entries.values())

    def rows_of_components(self) -> Iterator[tuple[int, Mapping[int, Content]]]:
        sums, above, unnamed = defaultdict[int, float](float), 0, set[int]()
        titles = self.rows.get(self.header, {})
        last_title, last_row = max(self.headings), max(self.body, default=0)
        for number, row in self.body.items():
            strays = [at for at in row if at not in self.headings and row[at] is not UnreadableCell.MERGED]
            if strays and strays[-1] > last_title and self.widths.get(number) != self.widths.get(self.header or 1):
                hint = "If this belongs to the cell before it, put that cell's text in double quotes."
                position = next(at for at in strays if at > last_title)
                self._remark(number, position, "This cell is in a column that has no name.", hint, "error")
                continue
            for position in set(strays) - unnamed:
                hint = f"Give it one, or name it under `sheets` as `{untitled_column(position)}`."
                self._remark(number, position, "This column has no title, so it was not read.", hint)
                unnamed.add(position)
            read = {self.keys[at]: cell for at, cell in row.items() if at in self.keys}
            if not read or (len(row) > 1 and all(cell == titles.get(at) for at, cell in row.items())):
                continue
            amounts = {at: float(text.replace(",", ".")) for at, text in _texts(row) if _AMOUNT.fullmatch(text)}
            name = read.get(ID) or read.get(self.name_key)
            is_total = any(TOTAL.fullmatch(text) for _, text in _texts(row))
            if name:
                is_total = isinstance(name, str) and bool(TOTAL.fullmatch(name))
                is_total = is_total and not (LABEL in read if ID in read else TEXT in read)
            is_bare = not name and len(amounts) == len(row) and above > 1 and (self.name_key or number == last_row)
            fits = [one in (sums[at], sums[at] / max(above, 1)) and one != 0 for at, one in amounts.items()]
            is_heading = UnreadableCell.MERGED in row.values() and len(list(_texts(row))) == 1
            if self.options.skip_loose_rows and (is_total or is_heading or self._is_loose(bool(name), row)):
                continue
            if (is_total and any(fits)) or (is_bare and fits and all(fits)):
                self._remark(number, min(row), "This row sums up those above it, so it was not read.", None)
            elif is_total:
                hint = "Delete the row. If it is a component, give it both an `id` and a `label`."
                self._remark(number, min(row), "This row seems to sum up the others.", hint, "error")
            elif is_heading and len(read) > 1:
                self._remark(number, min(row), "This row is a heading, so it was not read.", None)
            else:
                sums.update({at: sums[at] + one for at, one in amounts.items()})
                above += 1
                yield number, row

    def _is_loose(self, has_name: bool, row: Mapping[int, Content]) -> bool:
        if has_name or not self.name_key:
            return len(self.headings) > 1 and len(row) == 1
        return True

    def _entry(self, number: int, row: Mapping[int, Content]) -> Entry:
        cells, faults = {}, []
        for position, key in self.keys.items():
            content = row.get(position, "")
            if isinstance(content, UnreadableCell):
                faults.append(Diagnostic("sheet", content.value[0], self.span_of(number, position), content.value[1]))
            elif content and (text := respelled(content, about := self.field_of(key), self.terms)):
                cells[key] = Cell(text, number, position)
                if about.type == "number" and _RANGE_OR_FRACTION.fullmatch(text):
                    message = f"`{text}` is worked out as a {'subtraction' if '-' in text else 'division'}."
                    hint = "A cell holds one whole number. If you mean the sum, put spaces round its sign."
                    self._remark(number, position, message, hint, "warning")
        entry = self._named(number, cells)
        if faults:
            self.unread_ids.add(entry.id.text)
            raise RulesError(faults)
        if not entry.id.text and not self.options.numbered:
            what = "id" if ID in self.keys.values() else "name"
            hint = "If such rows are headings or notes, give this sheet `skip_loose_rows: true` under `sheets`."
            raise RulesError.at(self.span_of(number, entry.id.column), "sheet", f"This row has no {what}.", hint)
        return entry

    def _named(self, number: int, cells: dict[str, Cell]) -> Entry:
        written = cells.pop(ID, None)
        if (label := cells.get(LABEL)) and self.headings[label.column].lower() != LABEL:
            cells[LABEL] = label._replace(text=" ".join(label.text.split()))  # a name may be broken to fit its card
        if (source := written or cells.get(self.name_key)) is None:
            columns = (at for wanted in (ID, self.name_key) for at, key in self.keys.items() if key == wanted)
            return Entry(Cell("", number, next(columns, min(self.keys))), cells, True)
        printed = re.sub(r"^([0-9]+)[.,]00?$", r"\1", source.text)
        name = printed if written and is_a_name(printed) else name_for(printed, self.kind)
        is_made = not written or name != written.text
        if is_made and not (written and printed.isdigit()):
            cells.setdefault(LABEL, source)
        if self.options.prefixed and name != f"{self.kind}_{words_of(printed)}":
            name = f"{self.kind}_{name}"
        if is_made and not self.options.numbered:
            name = self.ids_by_name.get(words_of(printed), name)
        return Entry(source._replace(text=name), cells, is_made)

    def _report_difference(self, first: Entry, second: Entry) -> None:
        def texts(key: str) -> set[str]:
            return {one.cells[key].text if key in one.cells else "" for one in (first, second)}

        title = next((self.headings[at] for at, key in self.keys.items() if len(texts(key)) > 1), "their spelling")
        name = first.cells[LABEL].text if first.is_id_made and LABEL in first.cells else first.id.text
        message = f"`{name}` is given twice, in rows {first.id.row} and {second.id.row}, which differ in `{title}`."
        hint = "Make them the same, for two copies, or rename one. Or give this sheet `numbered: true` under `sheets`."
        here, there = (self.span_of(one.id.row, one.id.column) for one in (second, first))
        self.report.clash(here, "duplicate", message, there, hint)

    def _count_repeats(self, entry: Entry) -> None:
        each = entry.cells.get(COPIES, entry.id._replace(text="1"))
        if entry.repeats > 1:
            is_plain = re.fullmatch("[0-9]{1,18}", each.text)
            total = str(int(each.text) * entry.repeats) if is_plain else f"({each.text}) * {entry.repeats}"
            entry.cells[COPIES] = each._replace(text=total)


def _texts(row: Mapping[int, Content]) -> Iterator[tuple[int, str]]:
    return ((position, cell) for position, cell in row.items() if isinstance(cell, str))
