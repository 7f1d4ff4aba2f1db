"""The symbols and colours of things: the pack's `display` hints, with defaults that need none."""

from __future__ import annotations

from collections.abc import Iterable, Mapping

from rich.color import Color, ColorParseError
from rich.text import Text

from rulewright.cli.common import plain
from rulewright.cli.table.flow import grouped, joined
from rulewright.cli.table.initials import distinct_initials, initials
from rulewright.engine.observation import Observation, seat_id
from rulewright.model.declarations import Resource, Zone, spoken

_SEAT_COLOURS = ("red", "blue", "green", "yellow", "magenta", "cyan")
_DEEPEST_LISTED = 3


class Looks:
    def __init__(self, sight: Observation) -> None:
        self.sight = sight
        hints = sight.model.pack.section("display")
        self.symbols, self.colours = (
            {name: node.text for name, node in hints[key].entries.items()} if key in hints else {}
            for key in ("symbols", "colours")
        )
        self.counted = {name.text for name in hints["count"].items} if "count" in hints else set()
        self.legend: dict[str, Text] = {}
        """The meaning of each symbol handed out so far."""
        self.made_up: dict[str, str] = {}
        """By name, the symbols of the pieces on the board being drawn for which the pack has none."""

    def start_board(self, pieces: Iterable[int]) -> None:
        """Empties the legend, and finds symbols that tell these pieces apart."""
        known = filter(None, map(self.sight.component, pieces))
        unhinted = {one for one in known if one.id not in self.symbols and one.kind.id not in self.symbols}
        names = (one.label for one in sorted(unhinted, key=self.sight._layout.designs.__getitem__))
        self.legend, self.made_up = {}, distinct_initials(names, self.symbols.values())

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
        component, owner, name = sight.component(piece), sight.visiting_owner(piece), sight.piece_name(piece)
        if component is None:
            return self.symbol("", name, "?")
        default = self.symbols.get(component.kind.id) or self.made_up.get(name) or initials(name)
        own, meaning = self.symbols.get(component.id, default), name + _bracketed(self._printed_notes(piece))
        if owner is None:
            return self.symbol("", meaning, own, f"bold {self.piece_colour(piece)}") + self._sort_marks(piece)
        style, seat = f"bold {self.seat_colour(owner)}", self.symbols.get(seat_id(owner))
        is_only_sort = len(sight.model.components) == 1
        if seat or is_only_sort:
            mark = ("" if is_only_sort else own) + (seat or str(owner + 1))
            return self.symbol("", f"{sight.seat_name(owner)}'s {meaning}", mark, style)
        self.symbol("", meaning, own, "bold")
        return plain(own, style) + self.symbol("", f"{sight.seat_name(owner)}'s", f":{self.seat_mark(owner)}", style)

    def seat_mark(self, seat: int) -> str:
        sight = self.sight
        if seat < sight.model.players:
            return sight.seat_tag(seat)
        return distinct_initials((one.label for one in sight.model.automata), ())[sight.seat_name(seat)]

    def _sort_marks(self, piece: int) -> Text:
        """The symbols of the enum members that are printed on a piece."""
        sorts = (value for field, value in self.sight.unnamed(piece).items() if field.type.sort == "enum")
        return Text().join(self.symbol(sort, spoken(sort), "") for sort in sorts if sort in self.symbols)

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

    def _printed_notes(self, piece: int) -> list[Text]:
        """The enum members and the numbers on a piece that the pack gives a colour, so that words say the same."""
        sight, notes = self.sight, []
        pile = sight._layout.places[sight.place_of(piece)].key
        for field, value in sight.worth_reading(sight.unnamed(piece)).items():
            if field.type.sort == "enum" and value in self.colours and value != pile:
                notes.append(plain(spoken(value), self.colour(value)))
            elif field.type.sort == "number" and field.id in self.colours and field.id not in sight.model.names:
                notes.append(plain(sight.entry_words(field, value), self.colour(field.id)))
        return notes

    def piece_text(self, piece: int, depth: int = 0) -> Text:
        sight = self.sight
        notes = Text(", ").join([*self._printed_notes(piece), *map(plain, sight.mark_words(piece))])
        parts = [*([notes] if notes else []), *self.zone_texts(sight.held_by_piece(piece), depth + 1)]
        name = plain(sight.piece_name(piece), self.piece_colour(piece))
        return Text.assemble(name, " (", Text("; ").join(parts), ")") if parts else name

    def owned_text(self, piece: int, depth: int = 0) -> Text:
        owner = self.sight.visiting_owner(piece)
        whose = Text() if owner is None else plain(f"{self.sight.seat_tag(owner)} ", self.seat_colour(owner))
        return Text.assemble(whose, self.piece_text(piece, depth))

    def zone_texts(self, held: Mapping[Zone, tuple[int, ...]], depth: int = 0) -> list[Text]:
        """The zones of a piece or of a cell. `depth` is how many pieces they lie within."""
        return [Text.assemble(plain(f"{zone.label}: ", "dim"), self._pile(zone, held[zone], depth)) for zone in held]

    def _pile(self, zone: Zone, pile: tuple[int, ...], depth: int) -> Text:
        if zone.id in self.counted or zone.audience == "nobody" or depth > _DEEPEST_LISTED:
            return Text(str(len(pile)))
        return joined(grouped(self.owned_text(piece, depth) for piece in pile))


def _bracketed(notes: list[Text]) -> str:
    return f" ({', '.join(note.plain for note in notes)})" if notes else ""
