"""A pack's `display` hints. Each is keyed by the id of what it describes; `display_checks` checks those ids."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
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


@dataclass(frozen=True)
class Display:
    """The pack schema describes each hint."""

    colours: dict[str, str]
    tints: dict[str, str]
    symbols: dict[str, str]
    icons: dict[str, str]
    shapes: dict[str, str]
    dice: dict[str, str]
    markers: dict[str, str]
    groups: dict[str, str]
    visits: dict[str, str]
    rows: dict[str, str]
    hidden: frozenset[str]
    counted: frozenset[str]
    shown: frozenset[str]
    folded: frozenset[str]
    unowned: frozenset[str]
    passing: list[list[str]]
    patterns: dict[str, int]
    sides: dict[str, Sides]
    sizes: dict[str, tuple[int, int]]
    positions: dict[str, dict[str, tuple[int, int]]]
    layout: dict[str, list[list[str]]]
    """The columns of the `table` and of each `player`."""

    @cached_property
    def graphical(self) -> Display:
        """The hints for a face with room and true colour, such as the browser: `tints` and `show` are applied."""
        hidden, counted = self.hidden - self.shown, self.counted - self.shown
        return replace(self, colours=self.colours | self.tints, hidden=hidden, counted=counted)

    def colour(self, *names: object) -> Color | None:
        """That of the first name that has a valid one."""
        for name in names:
            with suppress(ColorParseError):
                if word := first_hint(self.colours, name):
                    return Color.parse(word)
        return None


def read_display(section: Node) -> Display:
    def texts(key: str) -> dict[str, str]:
        return {name: node.text for name, node in section.entries_at(key).items()}

    def names(key: str) -> frozenset[str]:
        return frozenset(_texts(section.items_at(key)))

    return Display(
        colours=texts("colours"),
        tints=texts("tints"),
        symbols=texts("symbols"),
        icons=texts("icons"),
        shapes=texts("shapes"),
        dice=texts("dice"),
        markers=texts("markers"),
        groups=texts("groups"),
        visits=texts("visits"),
        rows=texts("rows"),
        hidden=names("hide"),
        counted=names("count"),
        shown=names("show"),
        folded=names("fold"),
        unowned=names("unowned"),
        passing=[_texts(group.items) for group in section.items_at("passing")],
        patterns={name: int(width) for name, width in texts("patterns").items()},
        sides={
            kind: Sides(node.text_at("flipped"), _texts(node.items_at("front")), _texts(node.items_at("back")))
            for kind, node in section.entries_at("sides").items()
        },
        sizes={board: _pair(node) for board, node in section.entries_at("sizes").items()},
        positions={
            board: {cell: _pair(at) for cell, at in node.entries.items()}
            for board, node in section.entries_at("positions").items()
        },
        layout={
            holder: [_texts(column.items) for column in node.items]
            for holder, node in section.entries_at("layout").items()
        },
    )


def _texts(nodes: Iterable[Node]) -> list[str]:
    return [node.text for node in nodes]


def _pair(node: Node) -> tuple[int, int]:
    first, second = node.items
    return int(first.text), int(second.text)
