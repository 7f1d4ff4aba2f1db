"""Guesses what a column of a designer's own sheet holds, from its title and its cells."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from rulewright.builtins import FUNCTIONS
from rulewright.packs.spreadsheets.cells import Content, UnreadableCell, address
from rulewright.packs.spreadsheets.columns import COPIES
from rulewright.packs.spreadsheets.names import is_a_name, singular, squeezed, words_of
from rulewright.packs.spreadsheets.terms import NONE, FieldTerm
from rulewright.packs.spreadsheets.values import DASH, NO, YES, amounts_in, number_in, problem_with_value

_MOST_MEMBERS, _MOST_RESOURCES, _MOST_COPIES, _LONGEST_NAME, _MOST_DIGITS = 12, 8, 1000, 50, 9
_FILE = re.compile(r"(?is).*\.(png|jpe?g|gif|svg|webp|bmp|tiff?|psd|pdf|html?|ttf)\W*|https?://\S+")
_NOTES = re.compile(r"(.*_)?(notes?|comments?|remarks?|todo|to_do)")
_COST = re.compile(r"(.*_)?(cost|costs|price|kosten|coste|costo|co[uû]t|prix|preis|custo)")
_WORDS = re.compile(r"[^\W\d_][^\W_]*([ _-][^\W_]+){0,2}")
_HAS_A_WORD = re.compile(r"[^\W\d](?![+-][0-9]+$)")
"""The `E` of `3E+00` is none."""
_WORKED_OUT = re.compile(r"-?[0-9]*[.,][0-9]{4,}([eE][-+]?[0-9]+)?")
_UNREADABLE = {
    UnreadableCell.DATE: "is a date",
    UnreadableCell.UNCALCULATED: "is a formula with no saved result",
    UnreadableCell.ERROR: "holds an error",
    UnreadableCell.MERGED: "is merged",
}


@dataclass
class Column:
    title: str
    position: int
    cells: Mapping[int, Content]
    """By row, without the empty ones."""
    rows: int
    """How many the sheet has."""
    key: str = ""
    """A field, a key that every component has, or `none`."""
    type: str = ""
    """If it is a field."""
    members: list[str] = field(default_factory=list)
    """Those of its enum, or the resources of its bundles."""
    reason: str = ""

    @property
    def texts(self) -> dict[int, str]:
        return {row: cell for row, cell in self.cells.items() if isinstance(cell, str) and not DASH.fullmatch(cell)}

    @property
    def numbers(self) -> list[int]:
        """Those of the cells that hold one. `007` is a code."""
        term = FieldTerm(COPIES if self.key == COPIES else "", self.title, "number")
        found = (number_in(text, term) for text in self.texts.values())
        return [int(one) for one in found if one and len(one) <= _MOST_DIGITS and not re.match("0.", one)]

    @property
    def is_numeric(self) -> bool:
        return len(self.numbers) == len(self.texts) > 0

    @property
    def is_readable(self) -> bool:
        return all(isinstance(cell, str) for cell in self.cells.values())

    @property
    def is_a_cost(self) -> bool:
        return bool(_COST.fullmatch(words_of(self.title)))

    @property
    def may_be_copies(self) -> bool:
        found = [number_in(text, FieldTerm(COPIES, self.title, "number")) or "-" for text in self.texts.values()]
        return self.is_readable and bool(found) and all(one.isdigit() and int(one) <= _MOST_COPIES for one in found)

    @property
    def may_be_names(self) -> bool:
        """Most rows have a short text of their own here."""
        texts = [text for text in self.texts.values() if _HAS_A_WORD.search(text) and not _FILE.fullmatch(text)]
        is_short = sum(map(len, texts)) <= len(texts) * _LONGEST_NAME / 2
        return self.is_readable and is_short and len(set(texts)) >= 0.7 * self.rows and not self.reason_to_skip()

    def reason_to_skip(self) -> str:
        texts = self.texts
        for row, cell in self.cells.items():
            is_error = isinstance(cell, str) and cell[0] == "#" and problem_with_value(cell, False)
            if fault := _UNREADABLE[UnreadableCell.ERROR] if is_error else _UNREADABLE.get(cell):  # type: ignore[arg-type]
                return f"{address(row, self.position)} {fault}"
        if _NOTES.fullmatch(words_of(self.title)):
            return "it seems to hold your notes"
        if 2 * sum(bool(_FILE.fullmatch(text)) for text in texts.values()) > len(texts):
            return "it names files"
        if any(_WORKED_OUT.fullmatch(text) for text in texts.values()):
            return "it seems to be worked out from the others"
        return "" if texts else "it is empty"

    def guess_type(self) -> None:
        """An enum is left as the type `enum`, for the caller to name."""
        texts = list(self.texts.values())
        words = {text.lower() for text in texts}
        if reason := self.reason_to_skip():
            self.key, self.reason = NONE, reason
        elif self.is_numeric:
            self.type = "number"
        elif words <= YES | NO and len(words & YES) <= 1 and len(words & NO) <= 1:
            self.type = "truth"
        elif self.is_a_cost and (resources := _resources_in(texts)):
            self.type, self.members = "bundle", resources
        elif members := _members_in(texts):
            self.type, self.members = "enum", members
        else:
            self.type = "text"
            if 2 * len(self.numbers) >= len(texts):
                term = FieldTerm("", self.title, "number")
                odd = next(((row, text) for row, text in self.texts.items() if not number_in(text, term)), None)
                self.reason = f"{address(odd[0], self.position)} has `{' '.join(odd[1].split())[:30]}`" if odd else ""


def _resources_in(texts: list[str]) -> list[str]:
    """Short words may be symbols, as in `2RR`, and long ones sentences."""
    costs = [amounts_in(text) for text in texts if text.lower() not in ("0", "free")]
    names = [singular(words_of(name)) for amounts in costs for _, name in amounts or [("", "")]]
    are_words = all(
        len(name) > 2 and is_a_name(name) and re.fullmatch(r"[^\W\d_]+(_[^\W\d_]+)?", name) for name in names
    )
    are_words = are_words and FUNCTIONS.keys().isdisjoint(names)
    are_counted = 2 * sum(bool(re.search(r"[0-9] [^\W\d]|[^\W\d]:? [x\xd7]?[0-9]", text)) for text in texts) >= len(
        costs
    )
    return list(dict.fromkeys(names)) if are_words and are_counted and len(set(names)) <= _MOST_RESOURCES else []


def _members_in(texts: list[str]) -> list[str]:
    """A few plain words that come again and again."""
    if not all(_WORDS.fullmatch(text) and is_a_name(words_of(text)) for text in texts):
        return []
    members = {squeezed(text): words_of(text) for text in texts}
    return list(members.values()) if len(members) <= min(_MOST_MEMBERS, len(texts) / 2) else []
