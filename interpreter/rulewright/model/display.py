"""A pack's `display` hints. Each is keyed by the id of what it describes; `display_checks` checks those ids."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from copy import copy
from functools import cached_property
from typing import NamedTuple, TypeVar

from rich.color import Color, ColorParseError

from rulewright.model.source import WrittenValue
from rulewright.packs.nodes import Node

_Hint = TypeVar("_Hint")


def first_hint(hints: Mapping[str, _Hint], *names: object) -> _Hint | None:
    """That of the first name that has one. Values that are not names are skipped."""
    return next((hints[name] for name in names if isinstance(name, str) and name in hints), None)


class Sides(NamedTuple):
    """The fields on each face of a two-sided piece, and the state that is true while the back is up."""

    flipped: str
    front: list[str]
    back: list[str]


SLOTS = ("corner", "top", "middle", "bottom", "omit")
"""The keys under `faces` that list fields."""


class FaceStyle:
    """What `faces` says of one thing: each key comes from the first of its names that has it."""

    def __init__(self, entries: Iterable[Node]) -> None:
        self._entries = list(entries)

    def at(self, *keys: str) -> WrittenValue | None:
        return next((WrittenValue(node) for entry in self._entries if (node := entry.at(*keys))), None)

    def text(self, *keys: str) -> str:
        return given.text if (given := self.at(*keys)) else ""

    def fields(self, slot: str) -> list[str] | None:
        """None if the slot is left to its default."""
        return next((_texts(entry.items_at(slot)) for entry in self._entries if slot in entry.entries), None)

    @property
    def size(self) -> str | tuple[int, int] | None:
        """A name, or a width and a height in millimetres."""
        node = next((entry.entries["size"] for entry in self._entries if "size" in entry.entries), None)
        return None if node is None else node.text if node.is_text else _pair(node)

    @property
    def is_printed(self) -> bool | None:
        """None if the pack does not say."""
        return next((entry.flag_at("print") for entry in self._entries if entry.has_flag("print")), None)


def placeholders(picture: str) -> list[str]:
    """The names in the braces of `art/{id}.png`."""
    return re.findall(r"\{([^{}]*)\}", picture)


class Display:
    """The pack schema describes each hint."""

    def __init__(self, section: Node) -> None:
        def texts(key: str) -> dict[str, str]:
            return {name: node.text for name, node in section.entries_at(key).items()}

        def names(key: str) -> frozenset[str]:
            return frozenset(_texts(section.items_at(key)))

        self.colours, self.tints = texts("colours"), texts("tints")
        self.symbols, self.icons, self.shapes = texts("symbols"), texts("icons"), texts("shapes")
        self.dice, self.markers = texts("dice"), texts("markers")
        self.groups, self.visits, self.rows = texts("groups"), texts("visits"), texts("rows")
        self.hidden, self.counted, self.shown = names("hide"), names("count"), names("show")
        self.folded, self.unowned = names("fold"), names("unowned")
        self.landmarks = names("landmarks")
        self.passing = [_texts(group.items) for group in section.items_at("passing")]
        self.patterns = {name: int(width) for name, width in texts("patterns").items()}
        self.sides = {
            kind: Sides(node.text_at("flipped"), _texts(node.items_at("front")), _texts(node.items_at("back")))
            for kind, node in section.entries_at("sides").items()
        }
        self.sizes = {board: _pair(node) for board, node in section.entries_at("sizes").items()}
        self.positions = {
            board: {cell: _pair(at) for cell, at in node.entries.items()}
            for board, node in section.entries_at("positions").items()
        }
        self.layout = {
            holder: [_texts(column.items) for column in node.items]
            for holder, node in section.entries_at("layout").items()
        }
        """The columns of the `table` and of each `player`."""
        self._faces = section.entries_at("faces")

    def face_style(self, *names: str) -> FaceStyle:
        return FaceStyle(self._faces[name] for name in names if name in self._faces)

    @cached_property
    def graphical(self) -> Display:
        """The hints for a front end with room and true colour, such as the browser: `tints` and `show` are applied."""
        hints = copy(self)
        hints.colours = self.colours | self.tints
        hints.hidden, hints.counted = self.hidden - self.shown, self.counted - self.shown
        return hints

    def colour(self, *names: object) -> Color | None:
        """That of the first name that has a valid one."""
        for name in names:
            with suppress(ColorParseError):
                if word := first_hint(self.colours, name):
                    return Color.parse(word)
        return None


def _texts(nodes: Iterable[Node]) -> list[str]:
    return [node.text for node in nodes]


def _pair(node: Node) -> tuple[int, int]:
    first, second = node.items
    return int(first.text), int(second.text)
