"""The symbols, colours and words for seats and pieces, from the pack's `display` hints or by default."""

from collections.abc import Iterable, Mapping
from string import ascii_letters

from rich.text import Text

from rulewright.diagnostics import printable
from rulewright.engine.observation import Observation, seat_id
from rulewright.model.declarations import Component, Kind, Resource, Zone, spoken
from rulewright.model.display import first_hint
from rulewright.model.figures import Figure
from rulewright.text_view.initials import distinct_initials, initials
from rulewright.text_view.typesetting import grouped, joined, plain

_SEAT_COLOURS = ("red", "blue", "green", "yellow", "magenta", "cyan")
_TERRAIN_COLOURS = ("green", "yellow", "red", "blue", "magenta", "cyan")
_DEEPEST_LISTED = 3


class Styles:
    def __init__(self, table: Observation) -> None:
        self.table, self.display, self.symbols = table, table.model.display, table.model.display.symbols
        self.legend: dict[str, Text] = {}
        """The meaning of each symbol handed out so far."""
        self.made_up: dict[str, str] = {}
        """By name, the symbols of the pieces on the board being drawn for which the pack has none."""

    def legend_entries(self) -> list[Text]:
        return [Text.assemble(symbol, plain(f" {meaning}", "dim")) for meaning, symbol in self.legend.items()]

    def start_board(self, pieces: Iterable[int]) -> None:
        """Empties the legend, and finds symbols that tell these pieces apart."""
        known = set(map(self.table.component, pieces))
        in_order = (one for one in self.table.model.components.values() if one in known)
        unhinted = (one for one in in_order if not first_hint(self.symbols, one.id, one.kind.id))
        names = (one.face_label(face) for one in unhinted for face in one.faces or [""])
        self.legend, self.made_up = {}, distinct_initials(names, self.symbols.values())

    def colour(self, *names: object) -> str:
        colour = self.display.colour(*names)
        return colour.name if colour else ""

    def seat_colour(self, seat: int) -> str:
        return self.colour(seat_id(seat)) or _SEAT_COLOURS[seat % len(_SEAT_COLOURS)]

    def seat_text(self, seat: int) -> Text:
        symbol = self.symbols.get(seat_id(seat))
        return plain(self.table.seat_name(seat) + (f" ({symbol})" if symbol else ""), f"bold {self.seat_colour(seat)}")

    def symbol(self, name: str, meaning: str, default: str, style: str = "") -> Text:
        symbol = plain(self.symbols.get(name, default), style or self.colour(name))
        self.legend.setdefault(meaning, symbol)
        return symbol.copy()

    def piece_colour(self, piece: int) -> str:
        table = self.table
        component = table.component(piece)
        names = table.face_id(piece), component and component.id
        return self._printed_colour(names, table.printed(piece).values(), table.kind(piece))

    def component_colour(self, component: Component) -> str:
        return self._printed_colour([component.id], component.printed.values(), component.kind)

    def _printed_colour(self, names: Iterable[object], printed: Iterable[object], kind: Kind) -> str:
        values = (value[0] if isinstance(value, tuple) and len(value) == 1 else value for value in printed)
        return self.colour(*names, *values, *(one.id for one in kind.lineage))

    def terrain_symbol(self, terrain: str, figure: Figure) -> Text:
        """One character for what a side of a tile shows: the first of its symbol, or a letter that no other has."""
        letters = {one: printable(self.symbols[one])[:1] for one in figure.terrains if one in self.symbols}
        for one in (one for one in figure.terrains if one not in letters):
            wanted = "." * (one == figure.ground) + one.replace("_", "") + ascii_letters
            letters[one] = next((letter for letter in wanted if letter not in letters.values()), "?")
        colour = self.colour(terrain) or _TERRAIN_COLOURS[figure.terrains.index(terrain) % len(_TERRAIN_COLOURS)]
        return self.symbol("", spoken(terrain), letters[terrain], colour)

    def tile_label(self, piece: int) -> Text:
        """What a tile shows beside its sides: a sign for what else is printed on it, and its marks."""
        table, label = self.table, Text()
        for field, value in table.worth_reading(table.printed(piece)).items():
            if (words := table.entry_words(field, value)) not in self.made_up:
                self.made_up |= distinct_initials([words], [*self.made_up.values(), *self.symbols.values()])
            name = field.id if value is True else value if isinstance(value, str) else ""
            label += self.symbol(name, words, self.made_up[words], "bold")
        return Text().join([label, *self.piece_marks(piece)])

    def shape_symbol(self, piece: int) -> Text:
        """Its outline says which piece it is, so the symbols of its sorts are enough, unless it needs an owner's."""
        is_at_home = self.table.visiting_owner(piece) is None
        return (self._enum_symbols(piece) if is_at_home else None) or self.piece_symbol(piece, is_tight=True)

    def wall(self, piece: int, line: str) -> Text:
        owner = self.table.visiting_owner(piece)
        self.legend.setdefault(self.table.piece_name(piece), Text(line, "bold"))
        return Text(line, f"bold {self.piece_colour(piece) if owner is None else self.seat_colour(owner)}")

    def piece_symbol(self, piece: int, is_tight: bool = False) -> Text:
        """On a board that players share, a piece shows whose it is, and never by colour alone.

        Where room `is_tight`, the owner's number follows the symbol at once.
        """
        figure = self.table.figure(piece)
        return self._owned_symbol(piece, is_tight) + Text(figure.arrow if figure and figure.is_blank else "")

    def _owned_symbol(self, piece: int, is_tight: bool) -> Text:
        table = self.table
        component, owner, name = table.component(piece), table.visiting_owner(piece), table.piece_name(piece)
        if component is None:
            return self.symbol("", name, "?")
        default = self.symbols.get(component.kind.id) or self.made_up.get(name) or initials(name)
        own = first_hint(self.symbols, table.face_id(piece), component.id) or default
        own += self._face_letters(piece) if first_hint(self.symbols, component.id, component.kind.id) else ""
        meaning = name + _bracketed(self._printed_notes(piece))
        if owner is None:
            return self.symbol("", meaning, own, f"bold {self.piece_colour(piece)}") + self._enum_symbols(piece)
        style, seat = f"bold {self.seat_colour(owner)}", self.symbols.get(seat_id(owner))
        is_only_component = len(table.model.components) == 1 and not component.faces
        if seat or is_only_component or is_tight:
            mark = ("" if is_only_component else own) + (seat or str(owner + 1))
            return self.symbol("", f"{table.seat_name(owner)}'s {meaning}", mark, style)
        self.symbol("", meaning, own, "bold")
        return plain(own, style) + self.symbol("", f"{table.seat_name(owner)}'s", f":{self.seat_mark(owner)}", style)

    def _face_letters(self, piece: int) -> str:
        """They follow a symbol that all of a piece's faces share."""
        component, face = self.table.component(piece), self.table.face_id(piece)
        if component is None or face is None or face in self.symbols:
            return ""
        return "/" + distinct_initials(component.faces, ())[face].lower()

    def seat_mark(self, seat: int) -> str:
        table = self.table
        if seat < table.model.players:
            return table.seat_tag(seat)
        return distinct_initials((one.label for one in table.model.automata), ())[table.seat_name(seat)]

    def _enum_symbols(self, piece: int) -> Text:
        """The symbols of the enum members that are printed on a piece."""
        sorts = (value for field, value in self.table.unnamed(piece).items() if field.type.kind == "enum")
        return Text().join(self.symbol(sort, spoken(sort), "") for sort in sorts if sort in self.symbols)

    def piece_marks(self, piece: int) -> tuple[Text, Text]:
        """The symbols for a piece's state, and for the resources on it."""
        flags, stock = Text(), Text()
        for state, value in self.table.written_marks(piece).items():
            if isinstance(state, Resource):
                unit = self.symbol(state.id, state.label, state.label[:2])
                stock += unit + unit if value == 2 else unit if value == 1 else Text(str(value)) + unit
            elif state.id in self.symbols and value:
                flags += self.symbol(state.id, state.label, "")
        return flags, stock

    def _printed_notes(self, piece: int) -> list[Text]:
        """Its printed enum members and numbers that have a colour, in words, so that nothing rests on colour alone."""
        table, notes = self.table, []
        pile = table.place(table.place_of(piece)).key
        for field, value in table.worth_reading(table.unnamed(piece)).items():
            if field.type.kind == "enum" and value in self.display.colours and value != pile:
                notes.append(plain(spoken(value), self.colour(value)))
            elif field.type.kind == "number" and field.id in self.display.colours and field.id not in table.model.names:
                notes.append(plain(table.entry_words(field, value), self.colour(field.id)))
        return notes

    def piece_text(self, piece: int, depth: int = 0) -> Text:
        table = self.table
        arrow = [figure.arrow] if (figure := table.figure(piece)) and figure.is_blank else []
        notes = Text(", ").join([*self._printed_notes(piece), *map(plain, [*arrow, *table.mark_words(piece)])])
        parts = [*([notes] if notes else []), *self.zone_texts(table.held_by_piece(piece), depth + 1)]
        name = plain(table.piece_name(piece), self.piece_colour(piece))
        return Text.assemble(name, " (", Text("; ").join(parts), ")") if parts else name

    def owned_text(self, piece: int, depth: int = 0) -> Text:
        owner = self.table.visiting_owner(piece)
        whose = Text() if owner is None else plain(f"{self.table.seat_tag(owner)} ", self.seat_colour(owner))
        return Text.assemble(whose, self.piece_text(piece, depth))

    def zone_texts(self, held: Mapping[Zone, tuple[int, ...]], depth: int = 0) -> list[Text]:
        """The zones of a piece or of a cell. `depth` is how many pieces they lie within."""
        return [Text.assemble(plain(f"{zone.label}: ", "dim"), self._pile(zone, held[zone], depth)) for zone in held]

    def _pile(self, zone: Zone, pile: tuple[int, ...], depth: int) -> Text:
        if zone.id in self.display.counted or zone.audience == "nobody" or depth > _DEEPEST_LISTED:
            return Text(str(len(pile)))
        return joined(grouped((self.owned_text(piece, depth) for piece in pile), zone.ordered))


def _bracketed(notes: list[Text]) -> str:
    return f" ({', '.join(note.plain for note in notes)})" if notes else ""
