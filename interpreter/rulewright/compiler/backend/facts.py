"""Makes the core's image of a game: its code, and the static tables as the records of `core/bytecode.py`."""

from collections.abc import Callable, Sequence
from enum import IntEnum
from functools import partial
from typing import Any

from rulewright import ir
from rulewright.compiler.backend.emitter import Emitter, Pause
from rulewright.compiler.backend.listing import Label
from rulewright.core import Image
from rulewright.core.bytecode import Form, GameField, Host, PieceField, PlaceField, PointField, ResourceField
from rulewright.ir.value_types import PLANS, IrType, has_pieces
from rulewright.runtime import tiles
from rulewright.runtime.economy import Counter
from rulewright.runtime.frames import END, RESUMING, Point, QuestionSpec
from rulewright.runtime.static_tables import IN_FREE_ACTION, QUIET, StaticTables
from rulewright.values.audience import seats_of

Record = tuple[Any, ...]


def image_of(emitter: Emitter, callbacks: Sequence[int], records_coverage: bool) -> Image:
    """`callbacks` has the position in the code of each of the layout's."""
    tables, listing, economy = emitter.tables, emitter.listing, emitter.tables.economy
    pauses = [*emitter.pauses.values(), Pause(RESUMING, None, emitter.returning_to_parent())]
    records: dict[object, Record] = {pause.point: _point(pause) for pause in (*pauses, Pause(END[0], None, Label(0)))}
    for name, members in economy.members.items():
        records[name] = _resource(tables, economy.counters.get(name), members, callbacks)
    game = _record(
        GameField,
        players=tables.players,
        seats=tables.seats,
        automata=tables.automata,
        place_column=tables.place,
        owner_column=tables.owner,
        seen_column=tables.seen,
        pool_column=tables.pool,
        places=tuple(_place(tables, place) for place in range(len(tables.capacity))),
        pieces=tuple(_piece(tables, piece) for piece in range(len(tables.faces))),
        has_shapes=bool(tables.shaped),
        secret_slots=tables.secret_slots,
        referring=tuple((slot, shape) for slot, type_ in tables.referring.items() if (shape := _shape(type_))),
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
    constants = [value.value if isinstance(value, Label) else value for value in listing.constants]
    image = Image()
    image.load_code(listing.finished(), listing.spans, constants)
    image.load_facts(game, records, [*map(own.__getitem__, Host), *called], tables)
    return image


def _record(fields: type[IntEnum], **values: object) -> Record:
    """A field that is not given is 0."""
    record = [0] * fields["SIZE"]
    for name, value in values.items():
        record[fields[name.upper()]] = int(value) if isinstance(value, int) else value  # type: ignore[call-overload]
    return tuple(record)


def _point(pause: Pause) -> Record:
    point: Point = pause.point
    asking: dict[str, object] = {"free": (), "fallback": ()}
    if ask := pause.ask:
        traits, functions = ask.traits, {name: label.value for name, label in pause.thunks.items()}
        point.question = QuestionSpec(**vars(traits) | functions)
        asking = {
            "options": functions["options"],
            "fixed": _fixed_options(ask),
            "form": Form.PIECE if traits.form == "piece" else Form.ACTION if traits.form == "action" else Form.OTHER,
            "is_distinct": traits.is_distinct,
            "is_declinable": traits.declinable,
            "is_always_asked": traits.always_asked,
            "is_simultaneous": traits.is_simultaneous,
            "free": tuple(sorted(traits.free)),
            "fallback": tuple(sorted(traits.fallback)),
        }
    return _record(
        PointField,
        waits_for=point.waits_for,
        resume=pause.resume.value,
        catches=point.catches,
        shapes=tuple(None if type_ is PLANS else _shape(type_) for type_ in point.variables),
        plan_shapes=tuple(_shape(type_) if type_ is PLANS else None for type_ in point.variables),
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
    return {"piece": True, "boxed": False}.get(kind)


def _place(tables: StaticTables, place: int) -> Record:
    return _record(
        PlaceField,
        first=tables.accepts[place].start,
        stop=tables.accepts[place].stop,
        host=tables.host[place],
        capacity=tables.capacity[place],
        board=tables.board[place],
        owner=tables.zone_owner[place],
        viewers=tables.viewers[place],
        mixes=place in tables.mixing,
        is_ordered=place in tables.ordered,
        x=tables.x.get(place, 0),
        y=tables.y.get(place, 0),
        neighbours=tables.neighbours.get(place, ()),
        axes=tables.axes.get(place),
        cells=tables.cells.get(place, ()),
    )


def _piece(tables: StaticTables, piece: int) -> Record:
    face, owners = tables.faces[piece], (None, *range(tables.seats))
    return _record(
        PieceField,
        component=tables.component_ids[piece],
        face_viewers=None if face == "everyone" else tuple(seats_of(face, owner, tables.teams) for owner in owners),
        is_concealable=tables.concealable[piece],
        is_interchangeable=tables.interchangeable[piece],
        is_shaped=piece in tables.shaped,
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
