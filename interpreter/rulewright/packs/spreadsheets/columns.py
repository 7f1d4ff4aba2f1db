"""Finds a sheet's header, and what each of its columns holds."""

import re
from collections import Counter
from collections.abc import Callable, Collection, Mapping
from difflib import SequenceMatcher
from itertools import islice

from rulewright.diagnostics import closest
from rulewright.packs.csv_reader import column_name
from rulewright.packs.schema import load_schema
from rulewright.packs.spreadsheets.cells import Content, Rows, address
from rulewright.packs.spreadsheets.names import squeezed
from rulewright.packs.spreadsheets.terms import NONE, KindTerm, SheetOptions

HEADER_ROWS = 10
"""How many non-empty rows are searched for the header. Those above it are titles, notes, or Excel's `sep=;`."""
ID, LABEL, TEXT, COPIES = "id", "label", "text", "copies"
NESTED = ("ability", "abilities", "by_face")
"""A column can only hold a part of one of these, such as `ability.after`."""
REMARKS = ("note", "notes", "remarks", "comment", "comments")

_OTHER_TITLES = {
    ID: "{kind}id cardid",
    LABEL: "name {kind}name cardname title {kind}title cardtitle {kind} nom nombre nome naam nazwa titel titre "
    "titulo título название имя 名前 名称",
    COPIES: "quantity qty count cardcount numberofcopies ofcopies numcopies anzahl cantidad quantité quantidade "
    "aantal количество 枚数 数量",
    TEXT: "rulestext ruletext cardtext",
}
"""The titles that mean a key in a sheet that has no column for it, squeezed, the likeliest first."""
_ONE_SLIP = 0.75


def other_titles(key: str, kind: str) -> list[str]:
    return _OTHER_TITLES[key].replace("{kind}", squeezed(kind)).split()


def own_keys() -> list[str]:
    """Those that any component may have."""
    component = load_schema("pack")["properties"]["components"]["additionalProperties"]["additionalProperties"]
    return [ID, *(key for key in component["properties"] if key not in NESTED)]


def is_usual_title(title: str) -> bool:
    return any(squeezed(title) in (key, *other_titles(key, "")) for key in _OTHER_TITLES)


def find_header(rows: Rows, is_known: Callable[[str], bool] = is_usual_title) -> int | None:
    """Of the top rows, the one with the most known titles. It is no further down than a cell that says `id`."""
    merits = {}
    for number, row in islice(rows.items(), HEADER_ROWS):
        titles = {cell.strip().lower() for cell in row.values() if isinstance(cell, str)}
        merits[number] = sum(map(is_known, titles)), ID in titles, len(titles) > 1
        if ID in titles:
            break
    return max((number for number in merits if merits[number][0]), key=merits.__getitem__, default=None)


def titles_in(header: Mapping[int, Content]) -> dict[int, str]:
    """Each on one line. The second column of the same title is `Cost (2)`."""
    titles, seen = {}, Counter[str]()
    for position, cell in header.items():
        if isinstance(cell, str):
            title = " ".join(cell.split())
            seen[title.casefold()] += 1
            titles[position] = title if (count := seen[title.casefold()]) == 1 else f"{title} ({count})"
    return titles


def untitled_column(position: int) -> str:
    """What a column with no title is called under `sheets`."""
    return f"Column {address(1, position)[:-1]}"


class Titles:
    """What the titles of columns mean for one kind. For a kind that is not known, any other title is a field."""

    def __init__(self, kind: str, term: KindTerm | None, options: SheetOptions, more: Collection[str] = ()) -> None:
        self.kind, self.fields = kind, {field.id: field for field in term.fields} if term else {}
        self.given = {" ".join(title.split()).casefold(): key for title, key in options.columns}
        self.keys = [*self.fields, *own_keys(), *more]
        labels = {field.label: field.id for field in self.fields.values() if field.label}
        self._exact = {key.lower(): key for key in self.keys} | {key: key for key in self.keys}
        self._labels = {label.casefold(): key for label, key in labels.items()}
        self._alike = {squeezed(name): key for name, key in (*labels.items(), *self._exact.items())}
        self._others = {title for key in _OTHER_TITLES for title in other_titles(key, kind)}

    def is_known(self, title: str) -> bool:
        return bool(self.exact_key(title) or squeezed(title) in self._alike or squeezed(title) in self._others)

    def exact_key(self, title: str) -> str | None:
        name = column_name(title)
        if key := self.given.get(" ".join(title.split()).casefold()) or self._exact.get(name):
            return key
        is_nested = "." in name and name.lower().partition(".")[0] in NESTED
        return self._exact.get(name.lower()) or (name.lower() if is_nested else None)

    def keys_of(self, titles: Mapping[int, str]) -> dict[int, str]:
        """A looser reading of a title counts only where no closer one has taken the key. Two may have one key."""
        keys: dict[int, str] = {}

        def take(reading: Callable[[str], str | None]) -> None:
            taken = set(keys.values())
            found = {at: reading(title) for at, title in titles.items() if at not in keys}
            keys.update({at: key for at, key in found.items() if key and key not in taken})

        take(self.exact_key)
        take(lambda title: self._labels.get(title.casefold()))
        repeats = {at: re.sub(r" \([0-9]+\)$", "", title) for at, title in titles.items() if at not in keys}
        firsts = {title.casefold(): keys[at] for at, title in titles.items() if keys.get(at, NONE) != NONE}
        keys.update({at: firsts[title.casefold()] for at, title in repeats.items() if title.casefold() in firsts})
        take(lambda title: self._alike.get(squeezed(title)))
        for key in _OTHER_TITLES:
            usual = other_titles(key, self.kind)
            found = [at for other in usual for at, title in titles.items() if squeezed(title) == other]
            if key not in keys.values():
                # Of `Name` and `Title` the first is the name. But of `Count` and `Qty`, either may be the copies.
                keys.update(dict.fromkeys([at for at in found if at not in keys][: None if key == COPIES else 1], key))
        return dict(sorted(keys.items()))

    def slip_for(self, title: str, taken: Collection[str]) -> str | None:
        """The key with no column that the title seems to misspell."""
        name, absent = column_name(title).lower(), [key for key in self.keys if key not in taken]
        if name in REMARKS:
            return None
        near = [key for key in absent if key in self.fields or SequenceMatcher(None, name, key).ratio() > _ONE_SLIP]
        return closest(name, near)
