"""Lowers the search for active pieces: those whose abilities hear an event, or grant an action."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from rulewright import ir
from rulewright.compiler.lowerer import Lowerer, face_of, handles, number_set
from rulewright.ir import op
from rulewright.ir import value_types as vt
from rulewright.ir.primitives import PRIMITIVES
from rulewright.model.declarations import Activity, Board, Component, Hook, RuleEvent
from rulewright.runtime import hooks

CANDIDATES, LISTENERS, _ENTRIES = PRIMITIVES[hooks.enlisted].signature[:3]
AROUND = ("instead", "before", "after")
_FEW = 6


def hooks_of(event: RuleEvent, timings: Sequence[str]) -> dict[int, Hook]:
    """By their number, which is their place in the fixed order."""
    ordered = sorted(event.hooks, key=lambda hook: hook.order)
    return {number: hook for number, hook in enumerate(ordered) if hook.timing in timings}


def holder_of(w: Lowerer, activity: Activity, piece: ir.Expr) -> ir.Expr:
    """The player whose abilities a piece's are, or none while they are not active."""
    rule = activity.kind.holder_rule
    holder = ir.invoke(w.unit.routine(rule), ir.NONE, piece) if rule else ir.load(w.tables.column("owner"), piece)
    if activity.face:
        holder = ir.select(op("==", face_of(w, activity.kind, piece), activity.face), holder, ir.NONE)
    return _if_in_place(w, activity, piece, holder)


def number_of(w: Lowerer, activity: Activity) -> int:
    return w.unit.activities.setdefault(activity, len(w.unit.activities))


def _if_in_place(w: Lowerer, activity: Activity, piece: ir.Expr, holder: ir.Expr) -> ir.Expr:
    if not activity.zones:
        return holder
    return ir.select(op("in_set", ir.load(w.tables.column("place"), piece), _places_of(w, activity)), holder, ir.NONE)


def _places_of(w: Lowerer, activity: Activity) -> ir.Expr:
    return number_set([number for zone in activity.zones for number in w.layout.places_of(zone)])


@contextmanager
def active_pieces(
    w: Lowerer, activity: Activity, components: Sequence[Component], only_of: ir.Expr | None, lookalikes: bool = False
) -> Iterator[tuple[ir.Expr, ir.Expr]]:
    """Loop over the active copies of some components, and all that could be taken for them, with each one's holder.

    With `lookalikes`, the loop is instead over the hidden pieces of other subkinds that could be taken for them.
    """
    layout, kind = w.layout, activity.kind
    is_secret = layout.is_concealable(kind)
    own = [piece for piece in layout.ranges[kind] if layout.pieces[piece].component.kind is kind]
    wanted = own if is_secret else [piece for piece in own if layout.pieces[piece].component in components]
    wanted = sorted({*layout.lookalikes(kind)} - {*own}) if lookalikes else wanted
    only_of = only_of and ir.coerced(only_of, vt.INT)
    with w.when(ir.TRUE if wanted else ir.FALSE), w.each(_that_may_be_active(w, activity, wanted, only_of)) as piece:
        owner = _if_in_place(w, activity, piece, ir.load(w.tables.column("owner"), piece))
        holder = w.let(owner if lookalikes else holder_of(w, activity, piece))
        is_active = op("==", holder, only_of) if only_of else op("some", holder)
        with w.when(ir.both(is_active, op(hooks.is_any_hidden, ir.list_(piece))) if lookalikes else is_active):
            yield piece, ir.unchecked(holder)


def _that_may_be_active(w: Lowerer, activity: Activity, wanted: list[int], only_of: ir.Expr | None) -> ir.Expr:
    """Of many pieces few are active, so they are found from the places where they are, and not one by one."""
    layout, kind = w.layout, activity.kind
    is_the_zone_owners = not kind.has_holder_formula and w.model.kinds_given_owners.isdisjoint([None, *kind.lineage])
    holder = only_of if is_the_zone_owners else None

    def places(seat: int | None) -> tuple[list[int], list[int]]:
        slots = [(zone, slot) for zone in activity.zones for slot, _, _ in layout.slots_of(zone)]
        slots = [(zone, slot) for zone, slot in slots if seat is None or w.tables.zone_owner[slot] in (None, seat)]
        boards = [slot for zone, slot in slots if isinstance(zone, Board)]
        return [slot for _, slot in slots if slot not in boards], boards

    if not activity.zones or len(wanted) < 2:
        return handles(wanted)
    if len(wanted) <= _FEW + 2 * sum(map(len, places(0 if holder else None))):
        owner = only_of if only_of and not kind.holder_rule else ir.NONE
        return op(hooks.lying_among, handles(wanted), _places_of(w, activity), owner)
    by_seat = tuple(tuple(map(tuple, places(seat))) for seat in (layout.holders("player") if holder else [None]))
    table = ir.Const(vt.list_of(vt.record_of(*[vt.list_of(vt.INT)] * 2)), by_seat)
    return op(hooks.lying_in, op("at", table, holder or 0), number_set(wanted))


def listeners_of(w: Lowerer, wanted: Sequence[Hook], actor: ir.Expr | None) -> ir.Expr:
    """The pieces that are active now and may have one of these hooks. This reads no secret."""
    cards: dict[Activity, list[Component]] = {}
    for ability in (hook.ability for hook in wanted):
        if ability.component:
            cards.setdefault(ability.activity, []).append(ability.component)
    is_only_the_actors = actor and all(hook.ability.by == "owner" for hook in wanted)

    def write(w: Lowerer) -> None:
        found, only_of = w.let(ir.list_(), LISTENERS), w.function.parameters[0] if is_only_the_actors else None
        for activity, components in cards.items():
            with active_pieces(w, activity, components, only_of) as (piece, holder):
                w.extend(found, ir.list_(ir.record(piece, number_of(w, activity), holder, ir.TRUE)))
            with active_pieces(w, activity, components, only_of, lookalikes=True) as (piece, holder):
                w.extend(found, ir.list_(ir.record(piece, number_of(w, activity), holder, ir.NONE)))
        w.give_back(found)

    if not cards:
        return ir.list_()
    key = (*wanted, bool(is_only_the_actors))
    return ir.invoke(w.unit.function(key, "listeners", w.span, [vt.INT, LISTENERS], write), actor or 0)


def is_reaction(w: Lowerer, hook: Hook) -> bool:
    """Whether asking about this ability could give away a hidden card."""
    ability = hook.ability
    may_be_hidden = ability.component and w.layout.is_concealable(ability.component.kind) and w.model.players > 1
    return bool(may_be_hidden and ability.optional and not ability.is_marked("openly"))


def entry_of(w: Lowerer, number: int, hook: Hook) -> hooks.HookEntry:
    ability = hook.ability
    needs_steady = hook.timing == "after" and ability.is_marked("other_than_this")
    return hook.stage, ability.priority, number, ability.by, needs_steady, is_reaction(w, hook)


def entries_of(w: Lowerer, wanted: dict[int, Hook]) -> ir.Expr:
    """The hooks of each piece, by the activity that they need."""
    entries: dict[tuple[int, int], tuple[hooks.HookEntry, ...]] = {}
    for number, hook in wanted.items():
        for piece in w.layout.copies[hook.ability.component]:
            key = piece, number_of(w, hook.ability.activity)
            entries[key] = (*entries.get(key, ()), entry_of(w, number, hook))
    return ir.Const(_ENTRIES, entries)


def enlisted(w: Lowerer, wanted: dict[int, Hook], listeners: ir.Expr, actor: ir.Expr) -> ir.Expr:
    """The candidates among these hooks, in the fixed order."""
    rules = [(hook.stage, hook.ability.priority, 0, n) for n, hook in wanted.items() if not hook.ability.component]
    by_seat = tuple(tuple((*rule, None, seat) for rule in rules) for seat in w.layout.holders("player"))
    found = op("at", ir.Const(vt.list_of(CANDIDATES), by_seat), actor) if rules else ir.list_()
    cards = [card for hook in wanted.values() if (card := hook.ability.component) and not is_reaction(w, hook)]
    if len(rules) == len(wanted):
        return found
    read = number_set([piece for kind in {card.kind for card in cards} for piece in w.layout.lookalikes(kind)])
    return op(hooks.enlisted, found, listeners, entries_of(w, wanted), read, actor)
