"""How each player names the slots and the pieces of a game, for `core/features.py`.

The names say "mine" or "a rival's" in place of a seat, so that what a bot learns at one seat holds at every other.
"""

from collections.abc import Hashable
from typing import Any, NamedTuple

from rulewright.compiler.layout import Layout
from rulewright.core.bytecode import FIRST_PLAYER, TURN, Reading
from rulewright.model.declarations import Board, Component, Holder, Kind, StateVariable

NOBODY, ME, ALLY, RIVAL, AUTOMATON = range(5)
"""Relations. The automata have one each, from `AUTOMATON` on."""
_READINGS = {"player": Reading.PLAYER, "piece": Reading.PIECE, "record": Reading.LENGTH, "text": Reading.NOTHING}
_READINGS |= dict.fromkeys(("cell", "zone", "board"), Reading.PLACE) | {"effect": Reading.NOTHING}
_UNREAD = Reading.NOTHING.value, None, None, None

Printed = tuple[tuple[str, Any], ...]
"""Fields by their ids, with their values."""


class Name(NamedTuple):
    """Of a zone, a board, or a variable."""

    id: str
    key: str | None = None
    whose: int = NOBODY
    site: "Site | None" = None
    is_resource: bool = False


class Site(NamedTuple):
    """A cell of a board, or the component that carries a zone."""

    zone: Name
    id: str
    printed: Printed


class Look(NamedTuple):
    """A kind, with the fields that sort its components into a few classes, such as their colour."""

    kind: str
    printed: Printed


class Sights:
    def __init__(self, layout: Layout) -> None:
        self._layout, self._model = layout, layout.model
        self._numbers: dict[tuple[type, Hashable], int] = {}
        looks = tuple(self._number(look_of(piece.component)) for piece in layout.pieces)
        self.records = tuple(self._sight(seat, looks) for seat in range(layout.model.players))
        self.named: list[Any] = [value for _, value in self._numbers]
        """The `Name`, `Site` or `Look` that each number stands for."""

    def _number(self, value: Hashable) -> int:
        return self._numbers.setdefault((type(value), value), len(self._numbers))

    def _sight(self, seat: int, looks: tuple[int, ...]) -> tuple[Any, ...]:
        layout, tables, sides = self._layout, self._layout.tables, self._model.allegiances
        players = [ME if one == seat else ALLY if sides[one] == sides[seat] else RIVAL for one in range(tables.players)]
        self._relations = (*players, *range(AUTOMATON, AUTOMATON + len(self._model.automata)))
        self._seat = seat
        slots: list[tuple[Any, ...]] = [_UNREAD] * len(layout.initial)
        for slot in layout.places:
            slots[slot] = self._place(slot)
        for piece in layout.ranges[None]:
            for column in (tables.place, tables.owner, tables.seen):
                slots[column + piece] = Reading.NOTHING.value, None, None, piece
        for slot, (variable, holder, key, is_on_a_piece) in layout.variables.items():
            if variable.announced or tables.secret_slots.get(slot, -1) >> seat & 1:
                slots[slot] = self._variable(variable, holder, key, is_on_a_piece)
        for slot, word in ((TURN, "(turn)"), (FIRST_PLAYER, "(first player)")):
            slots[slot] = Reading.PLAYER.value, self._number(Name(word)), None, None
        for player, whose in enumerate(players):
            slots[tables.passed + player] = Reading.PLAIN.value, self._number(Name("(passed)", None, whose)), None, None
        described = tuple(slot for slot, (reading, *_, piece) in enumerate(slots) if reading and piece is None)
        return tuple(slots), described, self._relations, looks

    def _whose(self, holder: Holder, number: int) -> int:
        if holder == "team":
            return ME if self._seat % self._model.team_count == number else self._relations[number]
        if isinstance(holder, Board):
            owner = self._layout.tables.zone_owner[number]
            return NOBODY if owner is None else self._relations[owner]
        return self._relations[number] if holder == "player" else NOBODY

    def _zone_at(self, slot: int) -> Name:
        place = self._layout.places[slot]
        if place.zone is None:
            return Name("(box)")
        return Name(place.zone.id, place.key, self._whose(place.zone.holder, place.holder or 0))

    def _site_at(self, slot: int) -> Site | None:
        """Where things lie on a rival's own board is too much detail."""
        layout, zone = self._layout, self._zone_at(slot)
        place = layout.places[slot]
        if place.zone is None or (place.holder is not None and zone.whose >= RIVAL):
            return None
        if isinstance(place.zone, Board) and place.cell is not None:
            printed = place.zone.printed[place.cell].items() if place.zone.printed else ()
            return Site(zone, layout.cell_names[slot], tuple((field.id, value) for field, value in printed))
        if isinstance(place.zone.holder, Board) and place.holder is not None:
            return (cell := self._site_at(place.holder)) and cell._replace(zone=zone)
        if isinstance(place.zone.holder, Kind) and not layout.is_concealable(place.zone.holder):
            host = layout.pieces[place.holder or 0].component
            return Site(zone, host.id, look_of(host).printed)
        return None

    def _place(self, slot: int) -> tuple[Any, ...]:
        place, site = self._layout.places[slot], self._site_at(slot)
        if place.cell is not None:
            reading = Reading.CELL if site else Reading.NOTHING
        else:
            is_one_of_many = (
                place.zone is None or isinstance(place.zone, Board) or not isinstance(place.zone.holder, str)
            )
            reading = Reading.NOTHING if is_one_of_many else Reading.LENGTH
        return reading.value, self._number(self._zone_at(slot)), site and self._number(site), None

    def _variable(self, variable: StateVariable, holder: int, key: str | None, is_on_a_piece: bool) -> tuple[Any, ...]:
        type_ = variable.type.item if variable.type.kind == "list" else variable.type
        reading = _READINGS.get(type_.kind, Reading.PLAIN)
        if is_on_a_piece or isinstance(variable.holder, Kind):
            return reading.value, self._number(Name(variable.id, key)), None, holder
        site = self._site_at(holder) if isinstance(variable.holder, Board) else None
        name = Name(variable.id, key, self._whose(variable.holder, holder), site, variable in self._model.resources)
        return (Reading.LENGTH if type_.kind == "bundle" else reading).value, self._number(name), None, None


def look_of(component: Component) -> Look:
    sorting = (one for one in component.printed.items() if one[0].type.kind in ("enum", "resource"))
    return Look(component.kind.id, tuple((field.id, value) for field, value in sorting if not field.is_secret))
