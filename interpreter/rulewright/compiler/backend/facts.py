"""Makes the core's image of a game: its code, and the static tables as the records of `core/bytecode.py`."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from enum import IntEnum
from functools import partial
from itertools import takewhile
from typing import Any

from rulewright import ir
from rulewright.compiler.backend.emitter import Emitter, Pause
from rulewright.compiler.backend.instructions import Entry
from rulewright.compiler.layout import Layout
from rulewright.core import Image
from rulewright.core.bytecode import ROOTS, Form, GameField, Host, PieceField, PlaceField, PointField, ResourceField
from rulewright.ir.value_types import PLANS, IrType, has_pieces
from rulewright.runtime import tiles
from rulewright.runtime.economy import Counter
from rulewright.runtime.frames import END, RESUMING, Point, QuestionSpec
from rulewright.runtime.static_tables import CONTENTS, IN_FREE_ACTION, QUIET, StaticTables
from rulewright.values.audience import seats_of

Record = tuple[Any, ...]
_FORMS: dict[object, Form] = {
    "piece": Form.PIECE,
    "action": Form.ACTION,
    "branch": Form.BRANCH,
    "place": Form.PLACE,
    "pose": Form.COMPOUND,
    "text": Form.COMPOUND,
}


def image_of(layout: Layout, emitter: Emitter, entries: Sequence[Entry], records_coverage: bool) -> Image:
    """`entries` has that of each of the layout's callbacks."""
    tables, economy = emitter.tables, emitter.tables.economy
    pauses = [*emitter.pauses.values(), Pause(RESUMING, None, emitter.returning_to_parent()), Pause(END[0], None)]
    assembled = emitter.listing.assembled(len(tables.initial) + ROOTS)
    callbacks = [entry.position for entry in entries]
    resources = economy.members.items()
    records = {name: _resource(tables, economy.counters.get(name), members, callbacks) for name, members in resources}
    disguises = _Disguises(layout)
    game = _record(
        GameField,
        players=tables.players,
        seats=tables.seats,
        automata=tables.automata,
        place_column=tables.place,
        owner_column=tables.owner,
        seen_column=tables.seen,
        pool_column=tables.pool,
        points=tuple(_point(layout, pause) for pause in pauses),
        places=tuple(_place(tables, disguises, place) for place in range(len(tables.capacity))),
        pieces=tuple(_piece(tables, disguises, piece) for piece in range(len(tables.faces))),
        has_shapes=bool(tables.shaped),
        secret_slots=tables.secret_slots,
        referring=tuple((slot, shape) for slot, type_ in tables.referring.items() if (shape := _shape(type_))),
        slot_shapes=_slot_shapes(layout),
        piece_columns=_piece_columns(layout),
        boxed={number: _shape(type_) for number, type_ in tables.boxed.items()},
        unordered=frozenset(tables.unordered),
        lying=tuple(counter.id for counter in economy.lying),
        lying_by_name=tuple(sorted(counter.id for counter in economy.lying)),
        grids={board: (sides, tables.addresses[board]) for board, sides in tables.sides.items() if sides},
        conditions=tuple(callbacks[number] for number in economy.conditions.values()),
        any_time=None if tables.any_time is None else callbacks[tables.any_time],
        opening_choosers=tables.opening_choosers,
        records_coverage=records_coverage,
        initial=tuple(tables.initial),
        end=END,
        resuming=RESUMING,
        in_free_action=IN_FREE_ACTION,
        quiet=QUIET,
    )
    own: dict[Host, Callable[..., Any]] = {
        Host.LIFT: tiles.lift, Host.SPREAD: tiles.spread, Host.SETTLE: tiles.settle,
        Host.BILL: economy.bill, Host.SOLVE: economy.ways,
    }  # fmt: skip
    called = [partial(one.implementation, *[tables] * (one.access == "tables")) for one in emitter.hosts]
    image = Image([pause.point for pause in pauses])
    image.load_code(
        assembled.code, assembled.spans, assembled.constants, assembled.register_count, emitter.most_arguments
    )
    image.load_facts(game, records, [*map(own.__getitem__, Host), *called], tables)
    return image


def _record(fields: type[IntEnum], **values: object) -> Record:
    """A field that is not given is 0."""
    record = [0] * fields["SIZE"]
    for name, value in values.items():
        record[fields[name.upper()]] = int(value) if isinstance(value, int) else value  # type: ignore[call-overload]
    return tuple(record)


def _point(layout: Layout, pause: Pause) -> Record:
    point: Point = pause.point
    asking: dict[str, object] = {"free": (), "fallback": (), "universe": None}
    if ask := pause.ask:
        traits, functions = ask.traits, {name: entry.position for name, entry in pause.thunks.items()}
        parts: dict[str, Any] = vars(traits) | functions
        point.question = QuestionSpec(**parts)
        is_compound = isinstance(traits.form, tuple) or (traits.form == "line" and layout.has_carriers)
        asking = {
            "options": functions["options"],
            "universe": functions["universe"]
            if traits.is_costly_to_filter and layout.tables.any_time is None
            else None,
            "check": functions.get("check"),
            "fixed": _fixed_options(ask),
            "form": Form.COMPOUND if is_compound else _FORMS.get(traits.form, Form.OTHER),
            "is_distinct": traits.is_distinct,
            "is_declinable": traits.declinable,
            "is_always_asked": traits.always_asked,
            "is_simultaneous": traits.is_simultaneous,
            "is_secret": traits.secret and not traits.is_shuffle,
            "is_shuffle": traits.is_shuffle,
            "prompt": functions["prompt"],
            "free": tuple(sorted(traits.free)),
            "fallback": tuple(sorted(traits.fallback)),
        }
    return _record(
        PointField,
        waits_for=point.waits_for,
        resume=pause.resume.position,
        catches=point.catches,
        shapes=tuple(None if type_ is PLANS else _shape(type_) for type_ in point.variables),
        plan_shapes=tuple(_shape(type_) if type_ is PLANS else None for type_ in point.variables),
        counters=point.counters,
        holds_secret=point.holds_secret,
        **asking,
    )


def _fixed_options(ask: ir.Ask) -> object:
    match ask.thunks["options"].body:
        case [ir.Return(value=ir.Const(value=options))] if ask.traits.is_distinct:
            return options
    return ()


def _shape(type_: IrType) -> object:
    """As `core/mentions.py` describes it."""
    kind = type_.sure.kind
    if kind in ("list", "record") and has_pieces(type_):
        return (kind == "list", *map(_shape, type_.sure.parts))
    return {"piece": True, "boxed": False, "text": "text"}.get(kind)


def _slot_shapes(layout: Layout) -> Record:
    tables = layout.tables
    shapes = {slot: _shape(type_) for slot, type_ in tables.referring.items()}
    shapes |= dict.fromkeys(layout.places, _shape(CONTENTS.type))
    shapes |= dict.fromkeys(tables.cells, (True, 0) if layout.has_carriers else None)
    shapes |= dict.fromkeys((tables.place + piece for piece in layout.ranges[None]), 0)
    return tuple(map(shapes.get, range(len(tables.initial))))


def _piece_columns(layout: Layout) -> Record:
    columns = (*layout.columns_of_pieces, (layout.ranges[None], layout.tables.pool))
    return tuple((held.start, held.stop, base, int(base + held.start in layout.tables.cells)) for held, base in columns)


class _Disguises:
    """What can be told of hidden pieces, by numbers."""

    def __init__(self, layout: Layout) -> None:
        self.layout, self.kinds = layout, {kind: number for number, kind in enumerate(layout.model.kinds.values(), 1)}
        numbers = {back: number for number, back in enumerate(dict.fromkeys(layout.backs))}
        self.backs = [numbers[back] for back in layout.backs]
        self.naming: dict[object, list[int]] = defaultdict(list)
        """By kind, the slots of the state that is declared to name one piece of it, or a list of them."""
        for slot in sorted(layout.tables.referring.keys() & layout.variables.keys()):
            type_ = layout.variables[slot][0].type
            if (item := type_.item if type_.kind == "list" else type_).kind == "piece":
                self.naming[item.declaration].append(slot)

    def held_in(self, number: int) -> int:
        place = self.layout.places.get(number)
        return self.kinds[place.zone.holds] if place and place.zone and place.zone.holds else 0

    def subkinds_of(self, piece: int) -> Record:
        kind = self.layout.pieces[piece].component.kind
        hidden = list(takewhile(lambda one: one is not kind.apparent, kind.lineage))
        slots = self.layout.piece_slots(piece) if hidden else []
        return tuple(
            (self.kinds[one], tuple(slot for owner, slot in slots if owner is one), tuple(self.naming[one]))
            for one in hidden
        )


def _place(tables: StaticTables, disguises: _Disguises, place: int) -> Record:
    return _record(
        PlaceField,
        first=tables.accepts[place].start,
        stop=tables.accepts[place].stop,
        host=tables.host[place],
        capacity=tables.capacity[place],
        board=tables.board[place],
        owner=tables.zone_owner[place],
        viewers=tables.viewers[place],
        holds=disguises.held_in(place),
        mixes=place in tables.mixing,
        is_ordered=place in tables.ordered,
        x=tables.x.get(place, 0),
        y=tables.y.get(place, 0),
        neighbours=tables.neighbours.get(place, ()),
        axes=tables.axes.get(place),
        cells=tables.cells.get(place, ()),
    )


def _piece(tables: StaticTables, disguises: _Disguises, piece: int) -> Record:
    face, owners = tables.faces[piece], (None, *range(tables.seats))
    return _record(
        PieceField,
        component=tables.component_ids[piece],
        face_viewers=None if face == "everyone" else tuple(seats_of(face, owner, tables.teams) for owner in owners),
        is_concealable=tables.concealable[piece],
        is_interchangeable=tables.interchangeable[piece],
        is_shaped=piece in tables.shaped,
        back=disguises.backs[piece],
        subkinds=disguises.subkinds_of(piece),
        turns=piece in tables.tiles,
        flips=tables.flips.get(piece),
        traits=tables.traits[piece],
    )


def _resource(
    tables: StaticTables, counter: Counter | None, members: Sequence[Counter], callbacks: Sequence[int]
) -> Record:
    names = tuple(member.id for member in members)
    if counter is None:
        return _record(ResourceField, members=names)
    viewers = tuple(seats_of(counter.audience, seat, tables.teams) for seat in range(tables.seats))
    return _record(
        ResourceField,
        members=names,
        slots=counter.slots,
        least=counter.least,
        piece_column=counter.piece_column,
        first=counter.holders.start,
        stop=counter.holders.stop,
        viewers=None if counter.audience == "everyone" else viewers,
        has_soft_bounds=counter.has_soft_bounds,
        ceilings=tuple((callbacks[one.callback], tuple(m.id for m in one.members)) for one in counter.ceilings),
    )
