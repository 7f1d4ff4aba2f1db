"""A pack's `display` hints. Each is keyed by the id of what it describes; `display_checks` checks those ids."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from contextlib import suppress
from copy import copy
from functools import cached_property
from typing import NamedTuple, TypeVar

from rich.color import Color, ColorParseError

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
