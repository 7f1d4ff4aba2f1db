"""What a pack declares that decides how its sheets are read."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import PurePosixPath
from typing import NamedTuple, Self

from rulewright.packs.nodes import Node
from rulewright.packs.spreadsheets.names import is_same_noun, squeezed

NONE = "none"
"""Under `sheets`, it is the kind of a sheet, or the key of a column, that is not to be read."""
SECTIONS = ("kinds", "enums", "resources", "params", "state", "values", "zones")
"""Those from which the terms come."""
WORKBOOK_SUFFIXES = (".xlsx", ".xlsm", ".ods")

_TAB = re.compile(rf"(?is)(.*?(?:{'|'.join(map(re.escape, WORKBOOK_SUFFIXES))}))#(.*)")
_DEFAULT_TAB = re.compile(r"(?i)(sheet|tabelle|feuille|feuil|hoja|foglio|blad|planilha|arkusz|list|лист) ?[0-9]*")


class SheetName(NamedTuple):
    """A CSV file, or a tab of a workbook, which is written `cards.xlsx#Spells`."""

    file: str
    tab: str | None = None

    @classmethod
    def parse(cls, path: str) -> Self:
        return cls(*found.groups()) if (found := _TAB.fullmatch(path)) else cls(path)

    def __str__(self) -> str:
        return self.file if self.tab is None else f"{self.file}#{self.tab}"

    @property
    def title(self) -> str:
        """What it is called, up to the first dot. A tab that nobody has named goes by its workbook."""
        is_named = self.tab and not _DEFAULT_TAB.fullmatch(self.tab)
        return (self.tab if self.tab and is_named else PurePosixPath(self.file).name).partition(".")[0]

    @property
    def spellings(self) -> list[str]:
        """The keys under `sheets` that mean it, the most exact first."""
        path = PurePosixPath(self.file)
        own = [str(self), str(self._replace(file=path.name)), self.tab or path.stem]
        return [name.casefold() for name in (*own, self.file, path.name)]


@dataclass(frozen=True)
class SheetOptions:
    """One entry of the section `sheets`."""

    is_listed: bool = False
    kind: str = ""
    columns: tuple[tuple[str, str], ...] = ()
    numbered: bool = False
    prefixed: bool = False
    skip_loose_rows: bool = False

    @classmethod
    def of(cls, sheet: SheetName, section: Mapping[str, Node]) -> Self:
        entries = {name.casefold(): node for name, node in section.items()}
        if (node := next((entries[name] for name in sheet.spellings if name in entries), None)) is None:
            return cls()
        columns = tuple((title, key.text) for title, key in node.entries_at("columns").items())
        flags = map(node.flag_at, ("numbered", "prefixed", "skip_loose_rows"))
        return cls(True, node.text or node.text_at("kind"), columns, *flags)


class FieldTerm(NamedTuple):
    id: str
    label: str
    type: str
    """Without `maybe` and `formula`."""


class KindTerm(NamedTuple):
    id: str
    label: str
    fields: tuple[FieldTerm, ...]
    """Its parents' too."""


@dataclass(frozen=True)
class Terms:
    kinds: tuple[KindTerm, ...] = ()
    enums: tuple[tuple[str, tuple[str, ...]], ...] = ()
    resources: tuple[tuple[str, str], ...] = ()
    """Each with its label."""
    names: frozenset[str] = frozenset()
    """All that a cell can mean just as it is written."""

    @classmethod
    def of(cls, tree: Node) -> Self:
        """The tree need not be valid."""
        kinds = tree.entries_at("kinds")
        enums = tuple((name, tuple(one.text for one in node.items)) for name, node in tree.entries_at("enums").items())
        return cls(
            tuple(KindTerm(name, node.text_at("label"), _fields(name, kinds)) for name, node in kinds.items()),
            enums,
            tuple((name, node.text_at("label")) for name, node in tree.entries_at("resources").items()),
            frozenset(name for section in SECTIONS[1:] for name in tree.entries_at(section)),
        )

    def kind_of(self, sheet: SheetName, options: SheetOptions) -> KindTerm | None:
        """`Action Cards` lists the kind `action_card`. So does `My Game - Action Cards`, as Google Sheets saves it."""
        if exact := next((kind for kind in self.kinds if kind.id == (options.kind or sheet.title)), None):
            return exact
        titles = () if options.kind else (sheet.title, sheet.title.rpartition(" - ")[2])
        named = [(kind, name) for kind in self.kinds for name in (kind.id, kind.label) if name]
        alike = [kind for title in titles for kind, name in named if squeezed(title) == squeezed(name)]
        alike += [kind for title in titles for kind, name in named if is_same_noun(title, name)]
        return next(iter(alike), None)

    @cached_property
    def as_text(self) -> str:
        """It is the same in every process, as the order of a set is not."""
        return repr(replace(self, names=frozenset())) + repr(sorted(self.names))

    @cached_property
    def members(self) -> dict[str, tuple[str, ...]]:
        return dict(self.enums)


def _fields(name: str, kinds: Mapping[str, Node]) -> tuple[FieldTerm, ...]:
    lineage: dict[str, Node] = {}
    while name in kinds and name not in lineage:
        lineage[name] = kinds[name]
        name = kinds[name].text_at("parent")
    return tuple(field for node in reversed(lineage.values()) for field in _own_fields(node))


def _own_fields(kind: Node) -> Iterable[FieldTerm]:
    if sides := kind.text_at("sides"):
        yield from (FieldTerm("sides", "", f"list of {sides}"), FieldTerm("joins", "", "list of list of number"))
    if kind.flag_at("shaped"):
        yield FieldTerm("shape", "", "text")
    for name, node in kind.entries_at("fields").items():
        words = " ".join((node.text or node.text_at("type")).split())
        yield FieldTerm(name, node.text_at("label"), words.removeprefix("maybe ").removesuffix(" formula"))
