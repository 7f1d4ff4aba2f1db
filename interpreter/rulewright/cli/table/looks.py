"""The symbols and colours of things: the pack's `display` hints, with defaults that need none."""

from __future__ import annotations

import re

from rich.color import Color, ColorParseError
from rich.text import Text

from rulewright.cli.common import plain
from rulewright.engine.sight import Sight, seat_id
from rulewright.model.declarations import Resource

_SEAT_COLOURS = ("red", "blue", "green", "yellow", "magenta", "cyan")


def _initials(name: str) -> str:
    words = re.findall(r"\w+", name)
    return "".join(word[0] for word in words[:2]).upper() if len(words) > 1 else name[:2].capitalize()


class Looks:
    def __init__(self, sight: Sight) -> None:
        self.sight = sight
        hints = sight.model.pack.section("display")
        self.symbols, self.colours = (
            {name: node.text for name, node in hints[key].entries.items()} if key in hints else {}
            for key in ("symbols", "colours")
        )
        self.counted = {name.text for name in hints["count"].items} if "count" in hints else set()
        self.legend: dict[str, Text] = {}
        """The meaning of each symbol handed out so far."""

    def colour(self, *names: object) -> str:
        for name in names:
            if isinstance(name, str) and name in self.colours:
                try:
                    return Color.parse(self.colours[name]).name
                except ColorParseError:
                    continue
        return ""

    def seat_colour(self, seat: int) -> str:
        return self.colour(seat_id(seat)) or _SEAT_COLOURS[seat % len(_SEAT_COLOURS)]

    def seat_text(self, seat: int) -> Text:
        symbol = self.symbols.get(seat_id(seat))
        return plain(self.sight.seat_name(seat) + (f" ({symbol})" if symbol else ""), f"bold {self.seat_colour(seat)}")

    def symbol(self, name: str, meaning: str, default: str, style: str = "") -> Text:
        symbol = plain(self.symbols.get(name, default), style or self.colour(name))
        self.legend.setdefault(meaning, symbol)
        return symbol.copy()

    def piece_colour(self, piece: int) -> str:
        sight = self.sight
        component, printed = sight.component(piece), sight.printed(piece).values()
        values = (value[0] if isinstance(value, tuple) and len(value) == 1 else value for value in printed)
        return self.colour(component and component.id, *values, *(kind.id for kind in sight.kind(piece).lineage))

    def piece_symbol(self, piece: int) -> Text:
        """On a board that players share, a piece shows whose it is, and never by colour alone."""
        sight = self.sight
        component, kind = sight.component(piece), sight.kind(piece)
        owner, name = sight.slots[sight.world.owner + piece], sight.piece_name(piece)
        if component is None:
            return self.symbol("", name, "?")
        default = self.symbols.get(kind.id, _initials(name))
        if owner is None or sight.world.keeper[sight.place_of(piece)] == owner:
            return self.symbol(component.id, name, default, f"bold {self.piece_colour(piece)}")
        style, seat = f"bold {self.seat_colour(owner)}", self.symbols.get(seat_id(owner), str(owner + 1))
        is_only_sort = len(sight.model.components) == 1
        own = "" if is_only_sort else self.symbols.get(component.id, default)
        mark = f"{own}:{seat}" if own and seat.isdigit() else own + seat
        return self.symbol("", f"{self.sight.seat_name(owner)}'s {name}", mark, style)

    def piece_marks(self, piece: int) -> tuple[Text, Text]:
        """The symbols for a piece's state, and for the resources on it."""
        flags, stock = Text(), Text()
        for state, value in self.sight.marks(piece).items():
            if isinstance(state, Resource):
                unit = self.symbol(state.id, state.label, state.label[:2])
                stock += unit + unit if value == 2 else unit if value == 1 else Text(str(value)) + unit
            elif state.id in self.symbols and value:
                flags += self.symbol(state.id, state.label, "")
        return flags, stock

    def piece_text(self, piece: int) -> Text:
        marks = self.sight.mark_words(piece)
        name = plain(self.sight.piece_name(piece), self.piece_colour(piece))
        return Text.assemble(name, plain(f" ({', '.join(marks)})" if marks else ""))
