"""Pieces and zones"""

from collections.abc import Sequence

from rulewright import ir
from rulewright.builtins import list_functions
from rulewright.builtins.declaration import Effect, RuleAssembler, function
from rulewright.core import Machine
from rulewright.core.bytecode import CONTEXT
from rulewright.ir.primitives import Handle, in_core
from rulewright.runtime.lookups import peek
from rulewright.runtime.resources import counters
from rulewright.runtime.static_tables import CONTENTS, StaticTables
from rulewright.values import bundles
from rulewright.values.text import Message


@function(
    "top(pile: zone of P) -> maybe P",
    "top(deck) == last(deck)",
    effects=Effect.READS_PIECES,
    roles=("source",),
    english="the top piece of {0}",
)
def top(a: RuleAssembler, pile: ir.Expr) -> ir.Expr:
    """The piece on top of a zone or cell: the one that came last."""
    return ir.op(list_functions.last, ir.load(CONTENTS, pile))


@function(
    "bottom(pile: zone of P) -> maybe P",
    "bottom(deck) == first(deck)",
    effects=Effect.READS_PIECES,
    roles=("source",),
    english="the bottom piece of {0}",
)
def bottom(a: RuleAssembler, pile: ir.Expr) -> ir.Expr:
    """The piece at the bottom of a zone or cell."""
    return ir.op(list_functions.first, ir.load(CONTENTS, pile))


@function(
    "owner(item: P) -> maybe player", "top(stock).owner == me", effects=Effect.READS_PIECES, setter=counters.set_owner
)
def owner(a: RuleAssembler, item: ir.Expr) -> ir.Expr:
    """The last player in whose zone or on whose board the piece lay. It can be set: `piece.owner = none`."""
    return ir.load(a.tables.column("owner"), item)


@function("owner(pile: zone of P) -> maybe player", "stock.owner == me", is_total=True)
def zone_owner(tables: StaticTables, pile: int) -> int | None:
    """The player whose zone or cell this is; none if it is the table's."""
    return tables.zone_owner[pile]


@function(
    "mine(items: list of P) -> list of P",
    "count(mine(every(hut))) == 4",
    effects=Effect.READS_PIECES,
    english="your own among {0}",
)
@in_core
def mine(machine: Machine, me: int, items: Sequence[int | None]) -> Sequence[Handle]:
    """Those of the pieces that I own."""


@function("place(item: P) -> zone of P", "top(deck).place == deck", effects=Effect.READS_PIECES)
def place(a: RuleAssembler, item: ir.Expr) -> ir.Expr:
    """The zone or cell in which a piece lies."""
    return ir.load(a.tables.column("place"), item)


@function(
    "cell(item: P) -> maybe C", "top(deck).cell is none", effects=Effect.READS_PIECES, english_after_dot="the space of"
)
@in_core
def cell(machine: Machine, item: int) -> int | None:
    """The cell on which a piece lies; none if it is on no board."""


@function("running(item: P) -> truth", "top(deck) is not running", effects=Effect.READS_TURN)
def running(machine: Machine, item: int) -> bool:
    """Whether an effect or an ability of this piece is running. It keeps cards that copy each other from looping."""
    return any(piece == item for _, _, piece in machine.slots[CONTEXT])


@function(
    "resources(item: P) -> bundle", "top(stock).resources is empty", effects=Effect.READS_RESOURCES, roles=("carrier",)
)
@in_core
def resources_on(machine: Machine, item: int) -> bundles.Bundle:
    """The resources that lie on a piece."""


@function(
    "id(item: P) -> component",
    "top(stock).id == bottom(stock).id and top(stock).id == hut",
    effects=Effect.READS_PIECES,
    english="the name of {0}",
    reads_secrets=True,
)
@in_core
def component_of(machine: Machine, item: int) -> str:
    """Which component a piece is a copy of. Two pieces are `==` only if they are one and the same piece."""


@function(
    "label(item: P) -> text",
    'top(stock).label == "hut"',
    effects=Effect.READS_PIECES,
    english="the name of {0}",
    reads_secrets=True,
)
def label(machine: Machine, item: int) -> Message:
    """The name that players see on a piece."""
    tables, piece = machine.tables, peek(machine, item)
    if by_face := tables.face_labels.get(piece):
        return (by_face[machine.slots[tables.flips[piece][0]]],)
    return (tables.labels[piece],)
