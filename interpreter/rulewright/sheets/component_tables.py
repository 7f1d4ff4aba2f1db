"""A game's components as tables of text, one for each kind."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from rulewright.diagnostics import printable
from rulewright.model.declarations import Component, Field, Kind, Model
from rulewright.model.fields import fields_of
from rulewright.packs.schema_keys import holds, schema_at
from rulewright.sheets.cells import tidied

ID, STAND_IN, REMOVE = "id", "stand_in", "remove_row"
ABILITY_KEYS = ("ability", "abilities")
BY_FACE = "by_face"
_LONGEST_SHEET_NAME = 31
_HELP = {
    ID: "How the rules name it. A new id makes a new component.",
    "label": "The name that players see.",
    "copies": "How many there are. Empty means 1.",
    "text": "Its rule in words, for players. It changes nothing in play.",
    STAND_IN: "The columns whose values were invented. If one is right as it stands, delete its name here.",
    REMOVE: "Write yes to take the component out of the game.",
}

Row = dict[str, str]


@dataclass(frozen=True)
class SheetColumn:
    name: str
    """A key of the component, with dots to reach inside an ability or a face."""
    field: Field | None = None

    @classmethod
    def named(cls, name: str, kind: Kind) -> Self:
        key = name.split(".", 2)[-1] if name.startswith(f"{BY_FACE}.") else name
        return cls(name, next((field for field in fields_of(kind) if field.id == key), None))

    @property
    def path(self) -> tuple[str, ...]:
        return tuple(self.name.split("."))

    @property
    def is_prose(self) -> bool:
        """Whether its cells hold plain text, as opposed to formulas or effects."""
        if self.field:
            return self.field.style == "constant" and self.field.type.kind == "text"
        return self.name == ID or holds(("components", "", "", *self.path)).content == "text"

    @property
    def holds_a_list(self) -> bool:
        if self.field:
            return self.field.type.kind == "list"
        return "array" in schema_at(("components", "", "", *self.path)).get("type", ())

    @property
    def holds_numbers(self) -> bool:
        return self.field.type.kind == "number" if self.field else self.name == "copies"

    @property
    def help(self) -> str:
        if self.field is None:
            return _HELP.get(self.name, "")
        parts = [f"Type: {self.field.type_name}.", self.field.help]
        parts += [f"Empty means {default}."] if (default := self.field.source("default").text) else []
        return printable(" ".join(filter(None, parts)))


@dataclass(frozen=True)
class ComponentTable:
    kind: Kind
    name: str
    """The kind's id, cut to what a workbook allows."""
    columns: list[SheetColumn]
    rows: list[Row]


def tables_of(model: Model, only_stand_ins: bool = False) -> list[ComponentTable]:
    """A kind whose pieces are all alike has no components to list, and so no table."""
    tables: list[ComponentTable] = []
    taken = {"history"}  # Excel keeps this name for itself
    for kind in model.listed_kinds:
        rows = [row for row in map(row_of, kind.components) if row.get(STAND_IN) or not only_stand_ins]
        if rows:
            tables.append(ComponentTable(kind, _unused_name(kind.id, taken), columns_of(kind), rows))
    return tables


def _unused_name(wanted: str, taken: set[str]) -> str:
    name = wanted[:_LONGEST_SHEET_NAME]
    if name.lower() in taken:
        name = f"{wanted[: _LONGEST_SHEET_NAME - 5]}.{len(taken)}"
    taken.add(name.lower())
    return name


def columns_of(kind: Kind) -> list[SheetColumn]:
    written = dict.fromkeys(name for component in kind.components for name in component.sources)

    def of_one_face(prefix: str, *more: str) -> list[str]:
        own = [name.removeprefix(prefix) for name in written if name.startswith(prefix)]
        abilities = [name for name in own if name.partition(".")[0] in ABILITY_KEYS and "." in name]
        first_seen = list(dict.fromkeys(name.rpartition(".")[0] for name in abilities))
        abilities.sort(key=lambda name: first_seen.index(name.rpartition(".")[0]))
        fields = (field.id for field in fields_of(kind) if not (prefix and field.is_implied))
        return [prefix + name for name in ("label", *fields, *more, "text", *abilities)]

    faces = [name for face in (kind.faces.members if kind.faces else ()) for name in of_one_face(f"{BY_FACE}.{face}.")]
    names = dict.fromkeys([ID, *of_one_face("", "copies"), *faces, STAND_IN, REMOVE])
    return [SheetColumn.named(name, kind) for name in names]


def row_of(component: Component) -> Row:
    """The component's cells by column, without the empty ones."""
    row = {
        name: tidied(printable(source.text), SheetColumn.named(name, component.kind).is_prose)
        for name, source in component.sources.items()
    }
    row |= {ID: component.id, STAND_IN: " ".join(invented_keys(component))}
    return {name: text for name, text in row.items() if text}


def invented_keys(component: Component) -> list[str]:
    """A component that is invented as a whole has each of its keys listed, so that each can be confirmed alone."""
    return all_keys(component.invented_keys) if component.is_all_invented else component.invented_keys


def all_keys(keys: Iterable[str]) -> list[str]:
    return [key for key in keys if key != STAND_IN] or ["label"]


def is_invented(row: Row, column: SheetColumn) -> bool:
    return column.path[0] in words_of(row.get(STAND_IN, "")) and (column.name in row or len(column.path) == 1)


def words_of(cell: str) -> list[str]:
    return list(dict.fromkeys(re.findall(r"[^\s,;\[\]]+", cell)))
