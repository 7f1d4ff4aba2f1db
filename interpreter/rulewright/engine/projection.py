"""Reads the state on behalf of some seats, and leaves out what they may not see.

Nothing is copied or cached, so a projection is cheap to make and follows the slots as they change.
"""

from collections.abc import Hashable, Iterable, Iterator
from typing import Any, NamedTuple

from rulewright.compiler.layout import Layout, keys_of
from rulewright.core import Slots
from rulewright.core.bytecode import CONTEXT, TURN
from rulewright.engine.inventory import Inventory, PieceHandle, PlaceHandle
from rulewright.model.declarations import Board, Component, Face, Field, Kind, Model, Resource, StateVariable, Zone
from rulewright.model.fields import fields_of
from rulewright.model.figures import Figure
from rulewright.runtime import changing_boards, tiles
from rulewright.values.audience import PRIVATE
from rulewright.values.poses import Pose
from rulewright.values.text import ValueFormat


class Reading(NamedTuple):
    """One value of a resource or of a piece of state."""

    state: StateVariable
    holder: int
    """A seat, a piece or a cell; 0 for the table."""
    key: str | None
    """Which member, if the state is declared `by` an enum."""
    value: Any
    """None while it is hidden."""
    is_hidden: bool


class Pile(NamedTuple):
    """One zone or board of a holder."""

    zone: Zone
    key: str | None
    place: PlaceHandle
    pieces: tuple[PieceHandle, ...]
    """From the bottom up. Those of a board come cell by cell."""


class Holdings(NamedTuple):
    """All that the table, a seat, a piece or a cell has. A list has one item, or one for each member of `by`."""

    readings: dict[StateVariable, list[Reading]]
    piles: dict[Zone, list[Pile]]


def phases_in(context: Iterable[tuple[str, str, object]], model: Model) -> list[str]:
    return [name for kind, name, _ in context if kind == "event" and name in model.entries]


def sees_slot(layout: Layout, seats: int, slot: int) -> bool:
    """For the engine's own use: whether all of these seats may read a slot of state."""
    return layout.tables.secret_slots.get(slot, seats) & seats == seats


class Projection(Inventory):
    def __init__(self, layout: Layout, slots: Slots, seats: int) -> None:
        """`seats` has a bit for each seat that is looking; what any of them may not see is hidden. 0 sees all."""
        super().__init__(layout)
        self._slots, self.seats = slots, seats

    @property
    def turn(self) -> int | None:
        """The seat whose turn it is."""
        seat: int | None = self._slots[TURN]
        return seat

    @property
    def phases(self) -> list[str]:
        """The ids of the running phases, outermost first."""
        return phases_in(self._slots[CONTEXT], self.model)

    @property
    def is_common_knowledge(self) -> bool:
        """Whether each of these seats knows, or could work out, all of the table that any other of them does."""
        seen = (self._slots[self._tables.seen + piece] & self.seats for piece in self.pieces())
        states = (state for state in self.model.attributes if isinstance(state, StateVariable))
        return all(viewers in (0, self.seats) for viewers in seen) and not any(
            state.audience in PRIVATE and not state.announced for state in states
        )

    # ---- What lies where

    def contents(self, place: PlaceHandle) -> tuple[PieceHandle, ...]:
        """From the bottom up. Those of a board come cell by cell."""
        found: tuple[int, ...] = self._slots[place]
        if place not in self._tables.cells:
            return found
        return tuple(dict.fromkeys(piece for cell in found for piece in self._slots[cell]))

    def cells_in_play(self, board: PlaceHandle) -> tuple[PlaceHandle, ...]:
        """All its cells, or on a board that grows, those that are occupied or next to one."""
        return changing_boards.in_play(self._tables, self._slots, board)

    def occupied(self, board: PlaceHandle) -> tuple[PlaceHandle, ...]:
        """The cells that hold a piece."""
        cells: tuple[PlaceHandle, ...] = self._slots[board]
        return cells

    def place_of(self, piece: PieceHandle) -> PlaceHandle:
        place: PlaceHandle = self._slots[self._tables.place + piece]
        return place

    def height(self, piece: PieceHandle) -> int:
        """Its position in its pile, from 1 at the bottom."""
        return self.contents(self.place_of(piece)).index(piece) + 1

    # ---- Pieces

    def component(self, piece: PieceHandle) -> Component | None:
        """What the piece is, or None while it is hidden."""
        if self._slots[self._tables.seen + piece] & self.seats != self.seats:
            return None
        return self._layout.pieces[piece].component

    def kind(self, piece: PieceHandle) -> Kind:
        """While it is hidden, only the kind that its back shows."""
        kind = self._layout.pieces[piece].component.kind
        return kind if self.component(piece) else kind.apparent

    def appearance(self, seat: int, form: ValueFormat, option: Any) -> Hashable:
        """Equal for the options that a seat sees to be alike."""
        looks: Hashable = self._slots.appearance(seat, form, option)
        return looks

    def printed(self, piece: PieceHandle) -> dict[Field, Any]:
        """The printed values that can be read: those on the back, if the piece is hidden."""
        if (component := self.component(piece)) is None:
            return self.back(piece)
        fields = (field for field in fields_of(self.kind(piece)) if not field.is_secret)
        printed = face.printed if (face := self.face(piece)) else component.printed
        return {field: printed[field] for field in fields if field in printed}

    def face(self, piece: PieceHandle) -> Face | None:
        """The one that is up, of a known piece that has several."""
        component = self.component(piece)
        return component.faces[name] if component and (name := self.face_id(piece)) else None

    def face_id(self, piece: PieceHandle) -> str | None:
        component = self.component(piece)
        return self._slots[self._tables.flips[piece][0]] if component and component.faces else None

    def figure(self, piece: PieceHandle) -> Figure | None:
        """A known piece that can be turned, as it lies now."""
        if (tile := self._tables.tiles.get(piece)) is None or (component := self.component(piece)) is None:
            return None
        return Figure(component, self._slots[tile.rotation], bool(tile.mirrored and self._slots[tile.mirrored]))

    def pose(self, piece: PieceHandle) -> Pose | None:
        """The shape and the sides of a known piece that can be turned, as it lies now."""
        is_shown = piece in self._tables.tiles and self.component(piece)
        return tiles.pose_of(self._tables, self._slots, piece) if is_shown else None

    def owner(self, piece: PieceHandle) -> int | None:
        """A discarded piece keeps its last owner. That is withheld in a shuffled deck, where it would identify it."""
        place = self.place_of(piece)
        if not self.viewers(place) and self.component(piece) is None:
            return self.zone_owner(place)
        owner: int | None = self._slots[self._tables.owner + piece]
        return owner

    def visiting_owner(self, piece: PieceHandle) -> int | None:
        """Its owner, unless it lies in that seat's own place."""
        owner = self.owner(piece)
        return None if owner == self.zone_owner(self.place_of(piece)) else owner

    def marks(self, piece: PieceHandle) -> dict[StateVariable, Any]:
        """A piece's visible state and resources, where they differ from their start or are a number other than 0."""
        return {
            state: one.value
            for state, (one, *_) in self._piece_readings(piece).items()
            if not (one.key or one.is_hidden)
            and (one.value != state.start or (state.type.kind == "number" and one.value))
        }

    def cell_marks(self, cell: PlaceHandle) -> dict[StateVariable, Any]:
        """A cell's visible state, where it differs from its start."""
        return {
            state: one.value
            for state, (one, *_) in self.cell_holdings(cell).readings.items()
            if not (one.key or one.is_hidden) and one.value != state.start
        }

    # ---- What a holder has

    def holdings(self, seat: int | None) -> Holdings:
        """Those of a seat, with its team's, or with None those of the table."""
        found = Holdings({}, {})
        for one in self.model.attributes:
            if one.holder in (("table",) if seat is None else ("player", "team")):
                holder = self.model.holder_of(one, seat or 0)
                found.readings.update(self._readings([one], holder))
                found.piles.update(self._piles([one], holder))
        return found

    def piece_holdings(self, piece: PieceHandle) -> Holdings:
        """Its readings include the resources that lie on it."""
        own = (one for kind in self.kind(piece).lineage for one in kind.attributes.values())
        return Holdings(self._piece_readings(piece), self._piles(own, piece))

    def cell_holdings(self, cell: PlaceHandle) -> Holdings:
        board = self.place(cell).zone
        assert isinstance(board, Board)
        return Holdings(self._readings(board.attributes.values(), cell), self._piles(board.attributes.values(), cell))

    def reading(self, state: StateVariable, holder: int = 0, key: str | None = None) -> Reading:
        """The holder of a resource is a seat. For one that lies on a piece, see `piece_reading`."""
        return self._read(state, holder, key, self._layout.columns[state, key])

    def piece_reading(self, state: StateVariable, piece: PieceHandle, key: str | None = None) -> Reading:
        """A piece's own state, or the amount of a resource that lies on it."""
        if isinstance(state, Resource):
            return self._read(state, piece, None, self._layout.piece_columns[state])
        return self.reading(state, piece, key)

    def readings(self, state: StateVariable) -> Iterator[Reading]:
        """Those of every holder. A wildcard resource has none."""
        for key in () if isinstance(state, Resource) and state.members else keys_of(state):
            yield from (self.reading(state, holder, key) for holder in self._layout.holders(state.holder))

    def held(self, holder: Iterable[Kind | Board], number: int) -> dict[Zone, tuple[PieceHandle, ...]]:
        """The pieces in each zone of a piece of these kinds, or of a cell of this board; no empty or hidden zones."""
        zones = self._piles((one for owner in holder for one in owner.attributes.values()), number)
        found = {zone: tuple(piece for pile in piles for piece in pile.pieces) for zone, piles in zones.items()}
        return {zone: pieces for zone, pieces in found.items() if pieces and zone.id not in self.model.display.hidden}

    def held_by_piece(self, piece: PieceHandle) -> dict[Zone, tuple[PieceHandle, ...]]:
        return self.held(self.kind(piece).lineage, piece)

    def _read(self, state: StateVariable, holder: int, key: str | None, column: int) -> Reading:
        is_seen = sees_slot(self._layout, self.seats, column + holder)
        return Reading(state, holder, key, self._slots[column + holder] if is_seen else None, not is_seen)

    def _readings(self, declared: Iterable[object], holder: int) -> dict[StateVariable, list[Reading]]:
        return {
            state: [self.reading(state, holder, key) for key in keys_of(state)]
            for state in declared
            if isinstance(state, StateVariable)
            and not (state.is_a_scenarios or (isinstance(state, Resource) and state.members))
        }

    def _piece_readings(self, piece: PieceHandle) -> dict[StateVariable, list[Reading]]:
        found: dict[StateVariable, list[Reading]] = {}
        for one in (one for kind in reversed(self.kind(piece).lineage) for one in kind.attributes.values()):
            if not isinstance(one, Resource):
                found |= self._readings([one], piece)
            elif not one.members:
                found[one] = [self.piece_reading(one, piece)]
        return found

    def _piles(self, declared: Iterable[object], holder: int) -> dict[Zone, list[Pile]]:
        def pile(zone: Zone, key: str | None) -> Pile:
            place = self.place_in(zone, holder, key)
            return Pile(zone, key, place, self.contents(place))

        return {zone: [pile(zone, key) for key in keys_of(zone)] for zone in declared if isinstance(zone, Zone)}
