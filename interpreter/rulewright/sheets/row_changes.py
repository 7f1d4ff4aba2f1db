"""Compares the rows of the sheets with the game's components."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from rulewright.diagnostics import Report, RulesError, SourceFile, listed, plural
from rulewright.model.declarations import Component, Kind, Model
from rulewright.packs.nodes import Node
from rulewright.packs.spreadsheets.values import problem_with_value
from rulewright.packs.yaml_reader import read_yaml
from rulewright.sheets.cells import DATE
from rulewright.sheets.component_tables import ID, REMOVE, STAND_IN, all_keys, invented_keys, row_of, words_of
from rulewright.sheets.grid import Book, CellRef, Grid
from rulewright.sheets.matching import kinds_of
from rulewright.sheets.origin import Origin
from rulewright.sheets.row_reader import Cell, rows_in

_YES, _NO = ("yes", "y", "x", "true", "1"), ("", "no", "n", "false", "0")
_MOST_NAMED = 5

Content = dict[str, Any]


@dataclass(frozen=True)
class RowChange:
    """One component, as the game has it and as its row has it."""

    kind: Kind
    component: Component | None
    """None for a new row."""
    after: Content | None
    """None for a removal."""
    cells: dict[str, Cell]
    edited: list[Cell] = field(default_factory=list)
    settled: list[str] = field(default_factory=list)
    """The keys that are stand-ins no longer."""

    @property
    def id(self) -> str:
        return self.cells[ID].text

    @property
    def path(self) -> str:
        return f"components.{self.kind.id}.{self.id}"


def changes_in(book: Book, model: Model, keeps_stand_ins: bool, report: Report) -> list[RowChange]:
    changes: list[RowChange] = []
    seen: dict[str, CellRef] = {}
    kinds = kinds_of(book, model, report)
    for grid, kind in kinds.items():
        for cells in rows_in(grid, kind, model, report):
            name, place = cells[ID].text, cells[ID].place
            if (first := seen.setdefault(name, place)) != place:
                message = f"`{name}` is given twice: it is also at {first.address} of `{first.grid.name}`."
                report.add(place.error(message, "Each row needs an id of its own.", "duplicate"))
                continue
            with report.recovering():
                if change := _Row(kind, cells, model, book.origin).change(keeps_stand_ins):
                    changes.append(change)
    report.raise_errors()
    for kind, grid in {kind: grid for grid, kind in kinds.items()}.items():
        _note_missing_rows(grid, [one.id for one in kind.components if one.id not in seen], book.origin, report)
    return changes


def _note_missing_rows(grid: Grid, missing: list[str], origin: Origin | None, report: Report) -> None:
    if deleted := [f"`{name}`" for name in missing if origin is None or name in origin.cells]:
        named = listed(deleted) if len(deleted) <= _MOST_NAMED else plural(len(deleted), "component")
        hint = f"To remove a component, keep its row and write `yes` in a column `{REMOVE}`."
        report.add(grid.remark(f"has no row for {named}, which the game keeps.", hint))


class _Row:
    def __init__(self, kind: Kind, cells: dict[str, Cell], model: Model, origin: Origin | None) -> None:
        self.kind, self.cells, self.origin, self.id = kind, cells, origin, cells[ID].text
        self.component = model.components.get(self.id)
        if self.component and self.component.kind is not kind:
            message = f"`{self.id}` is the id of a `{self.component.kind.id}` already."
            raise RulesError([cells[ID].place.error(message, "Give this row another.", "duplicate")])
        self.in_game = row_of(self.component) if self.component else {}
        self.node = self.component.node if self.component else Node({}, cells[ID].place.span)

    def is_edited(self, cell: Cell) -> bool:
        name, texts = cell.column.name, (cell.text, cell.typed)
        is_as_exported = self.origin and any(self.origin.is_as_exported(self.id, name, text) for text in texts)
        return not is_as_exported and self.in_game.get(name, "") not in texts

    def change(self, keeps_stand_ins: bool) -> RowChange | None:
        if self.is_to_be_removed():
            return RowChange(self.kind, self.component, None, self.cells) if self.component else None
        edited = [c for name, c in self.cells.items() if name not in (ID, STAND_IN, REMOVE) and self.is_edited(c)]
        if self.component is None and self.origin and self.id in self.origin.cells:
            if edited:
                message = f"`{self.id}` has left the game since this was exported."
                raise RulesError([self.cells[ID].place.error(message, "Delete the row, or give it a new id.")])
            return None
        after, faults = _content(self.node), Report()
        for cell in edited:
            with faults.recovering():
                _put(after, cell.column.path, self.value_of(cell) if cell.text else None)
        faults.raise_errors()
        before = invented_keys(self.component) if self.component else []
        invented = self.still_invented(before, after, [] if keeps_stand_ins else edited)
        if set(invented) != set(before):
            _put(after, (STAND_IN,), invented or None)
        if self.component and after == _content(self.node):
            return None
        settled = [key for key in before if key not in invented]
        return RowChange(self.kind, self.component, after, self.cells, edited, settled)

    def is_to_be_removed(self) -> bool:
        word = self.cells[REMOVE].text.lower() if REMOVE in self.cells else ""
        if word not in (*_YES, *_NO):
            raise RulesError([self.cells[REMOVE].place.error("Write `yes` to remove this row, or leave this empty.")])
        if word in _YES and self.component is None and not (self.origin and self.id in self.origin.cells):
            raise RulesError([self.cells[ID].place.error(f"There is no `{self.id}` to remove.", code="unknown-name")])
        return word in _YES

    def still_invented(self, before: list[str], after: Content, edited: list[Cell]) -> list[str]:
        """What was filled in stops being a stand-in, unless this very sheet marks it as one."""
        marked, cell = before, self.cells.get(STAND_IN)
        if cell and self.is_edited(cell):
            is_all, is_none = cell.text.lower() in ("true", "yes"), cell.text.lower() in ("false", "no")
            marked = all_keys(after) if is_all else [] if is_none else words_of(cell.text)
        filled_in = {cell.column.path[0] for cell in edited}
        return [key for key in marked if key not in filled_in or key not in before]

    def value_of(self, cell: Cell) -> object:
        column, text = cell.column, cell.text
        if column.is_prose:
            return text
        if DATE.fullmatch(text):
            message = f"`{text}` looks like a date that the spreadsheet made of what was typed."
            raise RulesError([cell.place.error(message, "Format the cell as text, and type the value again.")])
        if problem := problem_with_value(text, column.holds_numbers):
            raise RulesError([cell.place.error(*problem)])
        if column.holds_a_list and text.startswith("[") and text.endswith("]") and "(" not in text:
            unread = Report()
            with unread.recovering():
                return read_yaml(SourceFile("", text), unread).plain()
        return f"{text}\n" if "\n" in text else text


def _content(node: Node) -> Content:
    return {key: child.plain() for key, child in node.entries.items()}


def _put(content: Content, path: tuple[str, ...], value: object) -> None:
    """None takes the key out, and with it an ability that has nothing left."""
    key = path[0]
    if len(path) > 1:
        inner = content[key] if isinstance(content.get(key), dict) else {}
        _put(inner, path[1:], value)
        value = inner or None
    if value is None:
        content.pop(key, None)
    else:
        content[key] = value


def edits_of(change: RowChange) -> Iterator[tuple[str, str, object]]:
    """Each as the operation of an expansion, its dotted path and its value."""
    if change.after is None:
        yield "remove", change.path, None
    elif change.component is None:
        yield "add", change.path, change.after
    else:
        yield from _edits(_content(change.component.node), change.after, change.path, is_top=True)


def _edits(before: Content, after: Content, path: str, is_top: bool) -> Iterator[tuple[str, str, object]]:
    for key in before | after:
        old, new = before.get(key), after.get(key)
        if new is None:
            yield "remove", f"{path}.{key}", None
        elif isinstance(old, dict) and isinstance(new, dict):
            yield from _edits(old, new, f"{path}.{key}", is_top=False)
        elif old != new:
            # A field that was left at its default can be patched; an ability or a part of one must be added.
            is_new = old is None and (not is_top or isinstance(new, dict))
            yield "add" if is_new else "patch", f"{path}.{key}", new
