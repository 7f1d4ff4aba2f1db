"""Gives everything that changes a slot in the flat state, and fills the static tables.

Whatever each player, piece or cell has one of is a column: the slot for number n is `column + n`. For that, the pieces
of a kind with its subkinds have consecutive handles, and the cells of a board consecutive numbers.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import groupby, islice
from typing import Any

from rulewright.compiler.type_mapping import ir_type
from rulewright.core.bytecode import BOX
from rulewright.diagnostics import RulesError, Span, limits
from rulewright.ir import Column
from rulewright.ir.value_types import INT, IrType, has_pieces, list_of
from rulewright.model.declarations import (
    Attribute,
    Board,
    Component,
    FixedPlace,
    Holder,
    Kind,
    Model,
    Resource,
    Routine,
    StateVariable,
    Zone,
)
from rulewright.runtime.economy import Ceiling, Counter
from rulewright.runtime.static_tables import StaticTables
from rulewright.values.audience import seats_of


@dataclass(frozen=True)
class Piece:
    component: Component
    home: int | None
    """The player or the team in whose zone it starts."""
    zone: Zone | None
    key: str | None


@dataclass(frozen=True)
class Place:
    """A zone, a board, or a cell of a board; with no zone, the box."""

    zone: Zone | None
    holder: int | None = None
    key: str | None = None
    cell: int | None = None


class Layout:
    def __init__(self, model: Model) -> None:
        self.model = model
        automata = tuple(one.picks_at_random for one in model.automata)
        self.tables = StaticTables(model.players, automata, model.teams)
        self.initial = self.tables.initial
        self.pieces: list[Piece] = []
        self.places: dict[int, Place] = {}
        self.cell_names: dict[int, str] = {}
        self.ranges: dict[Kind | Board | None, range] = {}
        """The handles of a kind's pieces, or the numbers of a board's cells; under none, all pieces."""
        self.copies: dict[Component | None, list[int]] = defaultdict(list)
        """The handles of each component's pieces."""
        self.columns: dict[tuple[Attribute, str | None], int] = {}
        self.piece_columns: dict[Resource, int] = {}
        self.callbacks: list[Routine] = []
        """The routines that the runtime calls, by their position here."""
        self.variables: dict[int, tuple[StateVariable, int, str | None, bool]] = {}
        """For each slot of state: its variable, holder and key, and whether it is a resource on a piece."""
        self._scratch: dict[str, Column] = {}
        self.scratch_slots: set[int] = set()

        for kind in model.kinds.values():
            if kind.parent is None:
                self._number_pieces(kind)
        self.ranges[None] = range(len(self.pieces))
        self._lay_out_places()
        self._lay_out_pieces()
        for attribute in model.attributes:
            if isinstance(attribute, StateVariable):
                self._lay_out_state(attribute)
        self._lay_out_economy()
        self._describe_copies()
        if model.any_time:
            self.tables.any_time = len(self.callbacks)
            self.callbacks.append(model.any_time)

    def holders(self, holder: Holder) -> range:
        if isinstance(holder, str):
            return range({"table": 1, "team": self.model.team_count, "player": self.tables.seats}[holder])
        return self.ranges[holder]

    def slots_of(self, attribute: Attribute) -> Iterator[tuple[int, int, str | None]]:
        """Each slot of an attribute, with its holder and key."""
        for key in keys_of(attribute):
            for holder in self.holders(attribute.holder):
                yield self.columns[attribute, key] + holder, holder, key

    def places_of(self, zone: Zone) -> Iterable[int]:
        """Where its pieces lie: a board's cells, or a zone's own slots."""
        return self.ranges[zone] if isinstance(zone, Board) else [slot for slot, _, _ in self.slots_of(zone)]

    def scratch(self, name: str, item: IrType) -> Column:
        """A slot for a list that a turn or phase keeps: the limits used, or the blocks delayed."""
        if name not in self._scratch:
            self._scratch[name] = Column(name, self._column(range(1), (), self.model.span), list_of(item))
            self.scratch_slots.add(slot := self._scratch[name].base)
            self.tables.referring[slot] = list_of(item)
        return self._scratch[name]

    def opening_choosers(self) -> Column:
        """The players of a `simultaneously`, until the first of its questions is answered."""
        column = self.scratch("opening choosers", INT)
        self.tables.opening_choosers = column.base
        return column

    def resolved(self, value: Any) -> Any:
        """A constant, with the number of each place that it names."""
        if isinstance(value, FixedPlace):
            place = self.columns[value.zone, value.key]
            return place if value.cell is None else self.tables.cells[place][value.cell]
        return tuple(map(self.resolved, value)) if isinstance(value, tuple) else value

    def _column(self, holders: range, value: Any, span: Span) -> int:
        if len(self.initial) + len(holders) > limits.STATE_SLOTS:
            raise RulesError.at(span, "limit", f"A game can keep track of at most {limits.STATE_SLOTS:,} things.")
        self.initial += [value] * len(holders)
        return len(self.initial) - len(holders) - holders.start

    def _number_pieces(self, kind: Kind) -> None:
        first = len(self.pieces)
        for component in kind.components:
            for zone, key, count in (*component.placements, (None, None, component.in_box)):
                for home in self.holders(zone.holder) if zone and zone.holder != "table" else [None]:
                    if len(self.pieces) + count > limits.PIECES:
                        raise RulesError.at(component.span, "limit", f"A game has at most {limits.PIECES:,} pieces.")
                    self.copies[component] += range(len(self.pieces), len(self.pieces) + count)
                    self.pieces += [Piece(component, home, zone, key)] * count
        for child in kind.children:
            self._number_pieces(child)
        self.ranges[kind] = range(first, len(self.pieces))

    def _lay_out_places(self) -> None:
        zones = [zone for zone in self.model.attributes if isinstance(zone, Zone)]
        self.places[self._column(range(1), (), self.model.span)] = Place(None)
        for zone in zones:
            for key in keys_of(zone):
                self.columns[zone, key] = self._column(self.holders(zone.holder), (), zone.span)
            for number, holder, key in self.slots_of(zone):
                self.places[number] = Place(zone, None if zone.holder == "table" else holder, key)
            if isinstance(zone, Board):
                self._lay_out_cells(zone)
        self._describe_places()

    def _describe_places(self) -> None:
        tables, size = self.tables, len(self.initial)
        for table in (tables.capacity, tables.zone_owner, tables.board, tables.key, tables.host):
            table += [None] * size
        tables.accepts, tables.viewers = [self.ranges[None]] * size, [0] * size
        for number, place in self.places.items():
            if zone := place.zone:
                zone_owner = place.holder if zone.holder == "player" else None
                if isinstance(zone.holder, Board) and place.holder is not None:
                    zone_owner = tables.zone_owner[place.holder]
                tables.capacity[number], tables.accepts[number] = zone.capacity, self.ranges[zone.holds]
                tables.zone_owner[number], tables.key[number] = zone_owner, place.key
                tables.host[number] = place.holder if isinstance(zone.holder, Kind) else None
                seat = place.holder if zone.holder == "team" else zone_owner
                tables.viewers[number] = seats_of(zone.audience, seat, tables.teams)
        for board, cells in tables.cells.items():
            tables.board[cells[0] : cells[-1] + 1] = [board] * len(cells)

    def _lay_out_cells(self, board: Board) -> None:
        tables, geometry, start = self.tables, board.geometry, len(self.initial)
        for number, _, _ in self.slots_of(board):
            first = self._column(range(len(geometry.points)), (), board.span)
            cells = tables.cells[number] = tuple(range(first, len(self.initial)))
            tables.addresses[number] = {address: cells[cell] for address, cell in geometry.addresses.items()}
            tables.columns[number], tables.rows[number] = (
                tuple(tuple(first + cell for cell in line) for line in geometry.lines(axis)) for axis in (0, 1)
            )
            tables.distances[number] = geometry.distances_from
            for cell, at in enumerate(cells):
                self.places[at] = replace(self.places[number], cell=cell)
                self.cell_names[at] = geometry.names[cell]
                tables.x[at], tables.y[at] = geometry.points[cell]
                tables.neighbours[at] = tuple(first + other for other in geometry.neighbours(cell))
                tables.around[at] = _cells_from(first, geometry.around(cell))
                tables.axes[at] = tuple(_cells_from(first, pair) for pair in geometry.along_axes(cell))
        self.ranges[board] = range(start, len(self.initial))

    def _lay_out_pieces(self) -> None:
        tables, initial, span = self.tables, self.initial, self.model.span
        columns = (self._column(self.ranges[None], None, span) for _ in range(4))
        tables.place, tables.owner, tables.seen, tables.pool = columns
        tables.passed = self._column(self.holders("player"), False, span)
        zones = (zone for zone in self.model.attributes if isinstance(zone, Zone) and zone.audience != "everyone")
        hidden = [self.ranges[zone.holds] for zone in zones]
        contents: dict[int, list[int]] = {}
        for handle, piece in enumerate(self.pieces):
            face = piece.component.kind.audience
            place = self.columns[piece.zone, piece.key] + (piece.home or 0) if piece.zone else BOX
            tables.component_ids.append(piece.component.id)
            tables.labels.append(piece.component.label)
            is_marked_by_zone = piece.zone is not None and piece.zone.node.flag_at("interchangeable")
            tables.interchangeable.append(is_marked_by_zone or piece.component.kind.inherits_flag("interchangeable"))
            tables.faces.append(face)
            tables.concealable.append(face != "everyone" or any(handle in handles for handles in hidden))
            contents.setdefault(place, []).append(handle)
            seen = tables.viewers[place] & seats_of(face, piece.home, tables.teams)
            initial[tables.seen + handle] = seen if tables.concealable[handle] else tables.everyone
            initial[tables.place + handle], initial[tables.owner + handle] = place, tables.zone_owner[place]
            initial[tables.pool + handle] = place
        for place, handles in contents.items():
            initial[place] = self._stacked(handles)

    def _stacked(self, handles: list[int]) -> tuple[int, ...]:
        """The pieces that start in one place, from the bottom up."""
        zone = self.pieces[handles[0]].zone
        if zone is None or not zone.written_order:
            return tuple(handles)
        copies = {one: iter(list(run)) for one, run in groupby(handles, lambda handle: self.pieces[handle].component)}
        entries = sorted(zone.written_order, key=lambda entry: entry[0])
        return tuple(handle for _, one, count in entries for handle in islice(copies.get(one, ()), count))

    def _lay_out_state(self, state: StateVariable) -> None:
        if isinstance(state, Resource) and state.members:
            return
        for key in keys_of(state):
            self.columns[state, key] = self._column(self.holders(state.holder), self.resolved(state.start), state.span)
        if has_pieces(type_ := ir_type(state.type)):
            self.tables.referring |= dict.fromkeys((slot for slot, _, _ in self.slots_of(state)), type_)
        if isinstance(state, Resource) and state.lies_on:
            self.piece_columns[state] = column = self._column(self.ranges[state.lies_on], 0, state.span)
            self.variables |= {column + piece: (state, piece, None, True) for piece in self.ranges[state.lies_on]}
        self.variables |= {slot: (state, holder, key, False) for slot, holder, key in self.slots_of(state)}
        if state.audience != "everyone":
            for number, holder, _ in self.slots_of(state):
                owner = self.tables.zone_owner[holder] if isinstance(state.holder, Board) else holder
                self.tables.secret_slots[number] = seats_of(state.audience, owner, self.tables.teams)

    def _lay_out_economy(self) -> None:
        economy, resources = self.tables.economy, self.model.resources
        for resource in resources:
            if not resource.members:
                seats = self.holders("player")
                slots = tuple(self.columns[resource, None] + self.model.holder_of(resource, seat) for seat in seats)
                counter = economy.counters[resource.id] = Counter(resource.id, slots, resource.least)
                counter.has_soft_bounds = resource.has_soft_bounds
                counter.audience = "everyone" if resource.announced else resource.audience
                if resource.lies_on:
                    counter.piece_column, counter.holders = self.piece_columns[resource], self.ranges[resource.lies_on]
                    economy.lying.append(counter)
        exchangeable = [resource for resource in resources if resource.exchanges]
        for resource in resources:
            economy.members[resource.id] = tuple(economy.counters[member.id] for member in resource.counted)
            covering = (other for other in exchangeable if set(resource.counted) <= set(other.counted))
            economy.exchanges[resource.id] = tuple(exchange for other in covering for exchange in other.exchanges)
            for exchange, condition in resource.exchanges.items():
                if condition:
                    economy.conditions[exchange] = len(self.callbacks)
                    self.callbacks.append(condition)
            if resource.ceiling:
                ceiling = Ceiling(economy.members[resource.id], len(self.callbacks))
                self.callbacks.append(resource.ceiling)
                for member in ceiling.members:
                    member.ceilings.append(ceiling)

    def _describe_copies(self) -> None:
        tables, zones = self.tables, {number: place.zone for number, place in self.places.items() if place.zone}
        tables.ordered = frozenset(number for number, zone in zones.items() if zone.ordered)
        tables.mixing = frozenset(number for number, zone in zones.items() if zone.mixes_pieces)
        tables.unordered = {BOX, *(number for number in zones if tables.viewers[number])} - tables.ordered
        self._kind_columns = [(one.holder, at) for (one, _), at in self.columns.items() if isinstance(one.holder, Kind)]
        self._kind_columns += [(one.lies_on, at) for one, at in self.piece_columns.items() if one.lies_on]
        self.columns_of_pieces = [(self.ranges[None], at) for at in (tables.place, tables.seen, tables.owner)]
        self.columns_of_pieces += [(self.ranges[kind], column) for kind, column in self._kind_columns]
        tables.traits = [
            tuple(column + piece for held, column in self.columns_of_pieces if piece in held)
            for piece in self.ranges[None]
        ]
        self.backs = [(one.component.kind.apparent, *_back_of(one.component)) for one in self.pieces]
        """For each piece, all that can be told of it while it is hidden."""
        self.has_secrets = any(tables.concealable) or bool(tables.secret_slots)
        self.has_carriers = any(isinstance(zone.holder, Kind) for zone in zones.values())
        """Whether pieces carry zones of their own."""

    def piece_slots(self, piece: int) -> list[tuple[Kind, int]]:
        """The slots of a piece's state, resources and zones, each with the kind that declares it."""
        return [(kind, column + piece) for kind, column in self._kind_columns if piece in self.ranges[kind]]

    def lookalikes(self, kind: Kind) -> list[int]:
        """The pieces that, while hidden, could be taken for one of this very kind."""
        hideable = (piece for piece in self.ranges[kind.apparent] if self.tables.concealable[piece])
        return [piece for piece in hideable if self.backs[piece][0] is kind.apparent and self.is_concealable(kind)]

    def is_disguised(self, kind: Kind | None) -> bool:
        """Whether it can be a secret that a piece is of this kind."""
        return kind is not None and kind.apparent is not kind and self.is_concealable(kind)

    def is_concealable(self, kind: Kind | None) -> bool:
        handles = self.ranges[kind]
        return any(self.tables.concealable[handles.start : handles.stop])


def _back_of(component: Component) -> list[Any]:
    return [component.printed.get(field) for field in component.kind.back]


def _cells_from(first: int, cells: Iterable[int | None]) -> tuple[int | None, ...]:
    """A shape's cell numbers, as the places of a board whose cells start at `first`."""
    return tuple([None if cell is None else first + cell for cell in cells])


def keys_of(attribute: Attribute) -> tuple[str | None, ...]:
    return attribute.by.members if attribute.by else (None,)
