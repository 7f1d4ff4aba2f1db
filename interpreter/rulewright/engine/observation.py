"""The table as some seats see it. Every view, log line, prompt and option is read and worded through an observation.

An `Observation` is built in three layers: `Inventory` has the facts that never change, `Projection` adds what the seats
see of the state, and this module adds the ids and words for it. Code above the engine imports all of it from here.
"""

from collections.abc import Iterable
from typing import Any

from rulewright.compiler.layout import Place
from rulewright.diagnostics import limits, listed, name_counts, printable
from rulewright.engine.inventory import PieceHandle, PlaceHandle
from rulewright.engine.projection import Holdings, Pile, Projection, Reading
from rulewright.model.declarations import (
    Attribute,
    Board,
    Component,
    Field,
    FixedPlace,
    Resource,
    StateVariable,
    Zone,
    spoken,
)
from rulewright.model.shapes.overlays import Overlay
from rulewright.values.bundles import NOTHING, Bundle
from rulewright.values.text import Message, ValueFormat

__all__ = [
    "Bundle",
    "Holdings",
    "Message",
    "Observation",
    "PieceHandle",
    "Pile",
    "Place",
    "PlaceHandle",
    "Reading",
    "ValueFormat",
    "holder_id",
    "seat_id",
    "seat_name",
    "tallied",
]  # fmt: skip


def seat_id(seat: int) -> str:
    return f"p{seat + 1}"


def holder_id(sort: str, holder: int) -> str:
    """Of a `player` or a `team`."""
    return seat_id(holder) if sort == "player" else f"team{holder + 1}"


def seat_name(seat: int) -> str:
    return f"Player {seat + 1}"


def _is_default(field: Field, value: Any) -> bool:
    is_blank = not value or (field.type.kind == "bundle" and value == NOTHING)
    return field.default is not None and (is_blank or value == field.default)


def tallied(names: Iterable[str], in_order: bool = False) -> list[str]:
    """Each name with its count, if that is more than one. With `in_order`, only neighbours are counted together."""
    return [name if count == 1 else f"{name} x{count}" for name, count in name_counts(names, in_order)]


class Observation(Projection):
    # ---- Ids

    def place_id(self, number: PlaceHandle, reader: int | None = None) -> str:
        """`deck`, `p2.hand`, `piles[red]`, `p1.city[0,1]`. The reader's own places go without the seat."""
        place = self.place(number)
        zone, holder = place.zone, place.holder
        if zone is None:
            return "box"
        name = zone.id + "".join(f"[{within}]" for within in (place.key, self.cell_name(number)) if within)
        if holder is None or (zone.holder == "player" and holder == reader):
            return name
        if isinstance(zone.holder, str):
            return f"{holder_id(zone.holder, holder)}.{name}"
        return f"{self.place_id(holder, reader) if isinstance(zone.holder, Board) else self.piece_id(holder)}.{name}"

    def piece_id(self, piece: PieceHandle, reader: int | None = None) -> str:
        """A hidden piece is named by its place: `deck#3` is the third from the bottom."""
        if component := self.component(piece):
            return component.id
        place = self.place_of(piece)
        return f"{self.place_id(place, reader)}#{self.height(piece)}"

    # ---- Words

    def seat_name(self, seat: int) -> str:
        players = self.model.players
        return seat_name(seat) if seat < players else self.model.automata[seat - players].label

    def holder_name(self, attribute: Attribute, holder: int) -> str:
        """For what the table, a team or a player holds."""
        if attribute.holder == "player":
            return self.seat_name(holder)
        return self.team_name(holder) if attribute.holder == "team" else "the table"

    def team_name(self, team: int) -> str:
        """Where each player is a team, it goes by the player's name."""
        if not self.model.has_teams:
            return self.seat_name(team)
        return "the team" if self.model.team_count == 1 else f"Team {team + 1}"

    def seat_tag(self, seat: int) -> str:
        """Goes before the name of a piece, to say whose it is."""
        return seat_id(seat).upper() if seat < self.model.players else f"{self.seat_name(seat)}'s"

    def telling_marks(self, piece: PieceHandle) -> list[str]:
        """The state that distinguishes a piece from its copies. On a board, its cell does that instead."""
        component = self.component(piece)
        has_copies = component and (component.copies > 1 or any(count > 1 for _, _, count in component.placements))
        if not has_copies or self.cell_name(self.place_of(piece)):
            return []
        hidden = self.model.display.hidden
        marks = self.written_marks(piece).items()
        words = [self.entry_words(one, v) for one, v in marks if not isinstance(one, Resource) and one.id not in hidden]
        return [*words, *self.turn_words(piece)]

    def written_marks(self, piece: PieceHandle) -> dict[StateVariable, Any]:
        """Its `marks`, without how it is turned and which face is up. Its picture and its name show those."""
        return {state: value for state, value in self.marks(piece).items() if not state.is_implied}

    def turn_words(self, piece: PieceHandle) -> list[str]:
        if (figure := self.figure(piece)) is None:
            return []
        return [*["flipped"] * figure.is_mirrored, *[f"turned {figure.degrees} degrees"] * bool(figure.degrees)]

    def piece_and_state(self, piece: PieceHandle) -> str:
        marks = self.telling_marks(piece)
        return self.piece_name(piece) + (f" ({', '.join(marks)})" if marks else "")

    def unnamed(self, piece: PieceHandle) -> dict[Field, Any]:
        """What is printed on a piece, except enum values that its name already contains."""
        name = f" {self.piece_name(piece).lower()} ".replace("(", " ").replace(")", " ")
        return {
            field: value
            for field, value in self.printed(piece).items()
            if not (field.type.kind == "enum" and value and f" {spoken(value).lower()} " in name)
        }

    def piece_name(self, piece: PieceHandle) -> str:
        if component := self.component(piece):
            return component.face_label(self.face_id(piece))
        back = " ".join(self.words(field.type.form, value) for field, value in self.printed(piece).items())
        return f"a hidden {self.kind(piece).label}" + (f" ({back})" if back else "")

    def card_text(self, piece: PieceHandle) -> str:
        """The rule that is printed on the face that is up, in one line."""
        printed = self.face(piece) or self.component(piece)
        return " ".join(printed.text.split()) if printed else ""

    def cell_spellings(self, number: PlaceHandle) -> list[str]:
        """An edge or a corner can be named from each cell that it touches. Any other cell has one name."""
        place = self.place(number)
        if isinstance(place.zone, Board) and isinstance(place.zone.geometry, Overlay) and place.cell is not None:
            return place.zone.geometry.spellings(place.cell)
        return [*filter(None, [self.cell_name(number)])]

    def terrain(self, edge: PlaceHandle) -> str | None:
        """What the known tiles show along an edge."""
        for cell in self.touching(edge, "cells"):
            edges = self.touching(cell, "edges")
            for pose in map(self.pose, self.contents(cell)[::-1]):
                if pose and pose.sides and edge in edges:
                    return pose.sides[edges.index(edge)]
        return None

    def place_name(self, number: PlaceHandle) -> str:
        place = self.place(number)
        zone, holder = place.zone, place.holder
        if zone is None:
            return "the box"
        if isinstance(zone, Board) and place.cell is not None:
            if isinstance(zone.geometry, Overlay) and zone.geometry.grows:  # named from a tile, if one lies beside it
                names = zip(self.touching(number, "cells"), self.cell_spellings(number), strict=True)
                return zone.geometry.words_for(max(names, key=lambda one: bool(self.contents(one[0])))[1])
            needs_board = place.key or self.has_several_boards
            return zone.geometry.cell_words(place.cell, self.zone_name(zone, place.key) if needs_board else None)
        name = self.zone_name(zone, place.key)
        if holder is None:
            return f"the {name}"
        if isinstance(zone.holder, str):
            return f"{self.holder_name(zone, holder)}'s {name}"
        return f"the {name} of {self.place_name(holder) if isinstance(zone.holder, Board) else self.piece_name(holder)}"

    @property
    def has_several_boards(self) -> bool:
        """A grid with its edges and corners is one."""
        return sum(not board.grid for board in self.model.boards) > 1

    def zone_name(self, zone: Zone, key: str | None) -> str:
        return f"{spoken(key)} {zone.label}" if key else zone.label

    def piece_and_cell(self, piece: PieceHandle) -> str:
        place = self.place_of(piece)
        return self.piece_name(piece) + (f" at {self.place_name(place)}" if self.cell_name(place) else "")

    def bundle_words(self, bundle: Bundle) -> str:
        order = [resource.id for resource in self.model.resources]
        return " or ".join(
            " + ".join(f"{count} {self.name(name)}" for name, count in sorted(amounts, key=lambda a: order.index(a[0])))
            or "nothing"
            for amounts in bundle
        )

    def name(self, name: str) -> str:
        resource = self.model.names.get(name)
        return resource.label if isinstance(resource, Resource) else spoken(name)

    def words(self, form: ValueFormat, value: Any) -> str:
        if value is None:
            return "none"
        if isinstance(value, Component):  # printed on another card
            return value.label
        value = self.resolved(value) if isinstance(value, FixedPlace) else value
        match form:
            case "number" if value > limits.UNLIMITED // 2:
                return "unlimited"
            case "truth":
                return "yes" if value else "no"
            case "text":
                return self.message(value)
            case "name":
                return self.name(value)
            case "player":
                return self.seat_name(value)
            case "piece":
                return self.piece_name(value)
            case "place":
                return self.place_name(value)
            case "pose":
                return ""
            case "line":
                return str(self.line_number(value))
            case "bundle":
                return self.bundle_words(value)
            case ("list", item):
                return listed(self.words(item, one) for one in value) or "empty"
            case ("record", *fields):
                parts = (f"{name} {self.words(inner, one)}" for (name, inner), one in zip(fields, value, strict=True))
                return f"({', '.join(parts)})"
        return str(value)

    def message(self, message: Message) -> str:
        return printable("".join(part if isinstance(part, str) else self.words(*part) for part in message))

    def mark_words(self, piece: PieceHandle) -> list[str]:
        hidden = self.model.display.hidden
        return [
            self.entry_words(one, value) for one, value in self.written_marks(piece).items() if one.id not in hidden
        ]

    def entry_words(self, declared: StateVariable | Field, value: Any) -> str:
        if isinstance(declared, Resource):
            return f"{value} {declared.label}"
        if declared.type.kind == "truth":
            return declared.label if value else f"not {declared.label}"
        words = self.words(declared.type.form, value)
        if declared.type.kind != "number":
            return f"{declared.label}: {words}"
        # A label that starts with a resource is a unit, as in "2 gold each"; any other is a name, as in "rank 2".
        is_unit = any(f"{declared.label} ".startswith(f"{resource.label} ") for resource in self.model.resources)
        return f"{words} {declared.label}" if is_unit else f"{declared.label} {words}"

    def worth_reading(self, values: dict[Field, Any]) -> dict[Field, Any]:
        """The printed values of a card or a cell, without defaults, what is drawn, and what `display` hides."""
        hidden = self.model.display.hidden
        return {
            field: value
            for field, value in values.items()
            if value is not None and field.id not in hidden and not field.is_implied and not _is_default(field, value)
        }

    def printed_words(self, values: dict[Field, Any]) -> list[str]:
        return [self.entry_words(field, value) for field, value in self.worth_reading(values).items()]

    def data(self, form: ValueFormat, value: Any) -> Any:
        """A value as JSON."""
        if value is None or form in ("number", "truth", "name", "player"):
            return value
        if isinstance(value, Component):
            return value.id
        value = self.resolved(value) if isinstance(value, FixedPlace) else value
        match form:
            case "piece":
                return self.piece_id(value)
            case "place":
                return self.place_id(value)
            case "line":
                return [self.place_id(cell) for cell in value]
            case "bundle":
                return [dict(amounts) for amounts in value]
            case ("list", item):
                return [self.data(item, one) for one in value]
            case ("record", *fields):
                return {name: self.data(inner, one) for (name, inner), one in zip(fields, value, strict=True)}
        return self.words(form, value)
