"""Lowers events and the abilities that hook them.

For each hooked event there is a *finder*, which lists the abilities that could apply, in order, as tuples of
`(stage, priority, seat distance, hook number, piece, holder)`; and for each timing a *runner*, which goes through
that list. An event that nothing hooks gets neither.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from functools import partial
from typing import Any

from rulewright.compiler import ir
from rulewright.compiler.formulas import design_of
from rulewright.compiler.writer import Writer
from rulewright.model.abilities import OPTION_TIMINGS
from rulewright.model.choices import sentence
from rulewright.model.declarations import Ability, Board, Component, Event, Field, Hook, Kind
from rulewright.runtime import control, guards, hooks
from rulewright.runtime.machine import Stage
from rulewright.runtime.world import CONTEXT, NOTE

Operands = Sequence[ir.Expr]
"""The actor, and then the event's arguments."""

_AROUND = ("instead", "before", "after")
_NUMBER, _PIECE, _HOLDER = 3, 4, 5
_FEW = 6


def _hooks(event: Event, timings: Sequence[str]) -> dict[int, Hook]:
    ordered = sorted(event.hooks, key=lambda hook: hook.order)
    return {number: hook for number, hook in enumerate(ordered) if hook.timing in timings}


def is_plain(event: Event | None) -> bool:
    return event is None or not (event.hooks or event.is_watched)


def happen(
    w: Writer, event: Event, operands: Operands, body: Callable[[], None], result: ir.Var | None, may_skip: bool = False
) -> None:
    """Run `body`, which sets `result`, with the event's hooks around it. With `may_skip`, a `before` that fails
    skips the event, since no move could be refused in its place."""
    timings = {hook.timing for hook in _hooks(event, _AROUND).values()}
    operands = [w.let(operand) for operand in operands] if timings else operands
    with ExitStack() as blocks:
        if event.is_watched:
            blocks.enter_context(w.running(ir.Const(event.name)))
        found = w.let(ir.Invoke(_finder(w, event, _AROUND), (operands[0],))) if timings else ir.NONE

        def runner(timing: str) -> ir.Function:
            return w.unit.function((event, timing), w.span, partial(_write_runner, event=event, timing=timing))

        if "instead" in timings:
            replaced = w.call(runner("instead"), found, *operands)
            with w.when(ir.op("some", replaced)):
                w.add(ir.Assign, result or ir.Var(), ir.item(replaced, 0))
            blocks.enter_context(w.otherwise())
        if "before" in timings:
            if may_skip:
                blocks.enter_context(w.when(ir.Probe(runner("before"), (operands[0], found, *operands))))
            w.call(runner("before"), found, *operands)
        body()
        if "after" in timings:
            given = (result or ir.NONE,) if event.result else ()
            w.add(ir.Call, runner("after"), (found, *operands, *given), result if event.result else None)


def modify(w: Writer, event: Event, operands: Operands, amount: ir.Var) -> None:
    if _hooks(event, ["modify"]):
        runner = w.unit.function((event, "modify"), w.span, partial(_write_modifiers, event=event))
        w.add(ir.Assign, amount, ir.Invoke(runner, (*operands, amount)))


def changed_options(w: Writer, event: Event, operands: Operands, options: ir.Expr) -> ir.Expr:
    if not _hooks(event, OPTION_TIMINGS):
        return options
    runner = w.unit.function((event, "options"), w.span, partial(_write_option_changes, event=event))
    return ir.Invoke(runner, (*operands, options))


def holder_of(w: Writer, kind: Kind, piece: ir.Expr) -> ir.Expr:
    """The player whose abilities a piece's are, or none while they are not active."""
    holder = ir.slot(ir.plus(w.world.owner, piece))
    if kind.holder_rule:
        holder = ir.Invoke(w.unit.routine(kind.holder_rule), (ir.NONE, piece))
    if not kind.active_in:
        return holder
    places = frozenset(number for zone in kind.active_in for number in w.layout.places_of(zone))
    return ir.op("if", ir.op("in", ir.slot(ir.plus(w.world.place, piece)), ir.Const(places)), holder, ir.NONE)


@contextmanager
def active_pieces(
    w: Writer, kind: Kind, by_component: dict[Component, list[object]], only_of: ir.Expr | None
) -> Iterator[tuple[ir.Expr, ir.Expr, ir.Expr]]:
    """Loop over the active copies of some components, giving the piece, its holder and its component's list."""
    layout = w.layout
    is_secret = layout.is_concealable(kind)
    own = (h for h in layout.ranges[kind] if layout.pieces[h].component.kind is kind)
    handles = tuple(h for h in own if is_secret or layout.pieces[h].component in by_component)
    table = ir.table({layout.designs[one]: tuple(by_component.get(one, ())) for one in kind.components})
    with w.each(_that_may_be_active(w, kind, handles, only_of)) as piece:
        holder = w.let(holder_of(w, kind, piece))
        with w.when(ir.op("==", holder, only_of) if only_of else ir.op("some", holder)):
            yield piece, holder, ir.item(table, design_of(w, piece, kind))


def _that_may_be_active(w: Writer, kind: Kind, handles: tuple[int, ...], only_of: ir.Expr | None) -> ir.Expr:
    """Of many pieces few are active, so they are found from the places where they are, and not one by one."""
    layout = w.layout
    is_the_keepers = not kind.has_holder_formula and w.model.kinds_given_owners.isdisjoint([None, *kind.lineage])
    holder = only_of if is_the_keepers else None

    def places(seat: int | None) -> tuple[tuple[int, ...], tuple[int, ...]]:
        slots = [(zone, slot) for zone in kind.active_in for slot, _, _ in layout.slots_of(zone)]
        slots = [(zone, slot) for zone, slot in slots if seat is None or w.world.keeper[slot] in (None, seat)]
        boards = tuple(slot for zone, slot in slots if isinstance(zone, Board))
        return tuple(slot for _, slot in slots if slot not in boards), boards

    if not kind.active_in or len(handles) <= _FEW + sum(map(len, places(0 if holder else None))):
        return ir.Const(handles)
    by_seat = ir.Const(tuple(map(places, layout.holders("player"))))
    where = ir.item(by_seat, holder) if holder else ir.Const(places(None))
    return ir.native(hooks.lying_in, where, ir.Const(frozenset(handles)))


def _finder(w: Writer, event: Event, timings: Sequence[str]) -> ir.Function:
    def write(w: Writer) -> None:
        (actor,) = w.takes(1)
        rules: list[Any] = []
        cards: dict[Kind, dict[Component, list[object]]] = {}
        wanted = _hooks(event, timings)
        for number, hook in wanted.items():
            component = hook.ability.component
            entries = cards.setdefault(component.kind, {}).setdefault(component, []) if component else rules
            entries.append((hook.stage, hook.ability.priority, number, hook.ability.by if component else "anyone"))
        found = w.let(ir.Const(()))

        if rules:
            by_seat = (
                hooks.enlisted(w.world, (), tuple(rules), None, seat, seat) for seat in w.layout.holders("player")
            )
            w.add(ir.Assign, found, ir.item(ir.Const(tuple(by_seat)), actor))
        only_of = actor if all(hook.ability.by == "owner" for hook in wanted.values()) else None
        for kind, by_component in cards.items():
            with active_pieces(w, kind, by_component, only_of) as (piece, holder, entries_of_piece):
                with w.when(own := w.let(entries_of_piece)):
                    w.add(ir.Assign, found, ir.native(hooks.enlisted, found, own, piece, holder, actor))
        w.add(ir.Return, found)

    return w.unit.function((event, tuple(timings)), w.span, write)


def marker(name: str, piece: ir.Expr) -> ir.Expr:
    return ir.op("tuple", ir.Const(name), piece)


def _use(ability: Ability, piece: ir.Expr, holder: ir.Expr) -> ir.Expr:
    """A limit counts for each copy of a card, and otherwise for each player."""
    return marker(ability.full_id, piece if ability.component else holder)


def is_used_up(w: Writer, ability: Ability, piece: ir.Expr, holder: ir.Expr) -> ir.Expr:
    assert ability.limit is not None
    used = ir.slot(w.layout.scratch("used", ability.limit.scope))
    return ir.op(">=", ir.native(hooks.times_used, used, _use(ability, piece, holder)), ir.Const(ability.limit.uses))


def count_use(w: Writer, ability: Ability, piece: ir.Expr, holder: ir.Expr) -> None:
    if ability.limit:
        used = w.layout.scratch("used", ability.limit.scope)
        w.add(ir.Write, ir.Const(used), ir.op("+", ir.slot(used), ir.op("tuple", _use(ability, piece, holder))))


def count_stage(w: Writer, name: str, stage: Stage) -> None:
    if w.unit.counts_abilities:
        w.add(ir.Run, ir.native(control.count_stage, ir.Const((name, stage))))


def _for_each_applicable(
    w: Writer, found: ir.Expr, wanted: dict[int, Hook], given: Operands, apply: Callable[[Hook, Operands], None]
) -> None:
    """`apply` gets a hook that applies, and its routine's operands: the holder, the piece, and then `given`."""

    def arm(hook: Hook) -> None:
        ability = hook.ability
        operands = (holder, piece, *given)
        test = ir.op("not", ir.op("in", marker(ability.full_id, piece), ir.slot(CONTEXT)))
        if ability.component:
            test = ir.op("and", test, ir.op("==", holder_of(w, ability.component.kind, piece), holder))
        if ability.limit:
            test = ir.op("and", test, ir.op("not", is_used_up(w, ability, piece, holder)))
        if ability.condition:
            arguments = operands[: len(ability.condition.parameters) + 1]
            test = ir.op("and", test, ir.Invoke(w.unit.routine(ability.condition), arguments))
        count_stage(w, ability.full_id, "met")
        with w.at(ability.span), w.when(test):
            count_stage(w, ability.full_id, "applied")
            apply(hook, operands)

    with w.each(found) as candidate:
        piece, holder = w.let(ir.item(candidate, _PIECE)), w.let(ir.item(candidate, _HOLDER))
        w.switch(w.let(ir.item(candidate, _NUMBER)), {number: partial(arm, hook) for number, hook in wanted.items()})


def ask_whether(w: Writer, player: ir.Expr, prompt: Callable[[], ir.Expr]) -> ir.Var:
    thunks = {"options": w.thunk(lambda: ir.Const((True, False))), "prompt": w.thunk(prompt)}
    w.add(ir.Ask, answer := ir.Var(), player, "truth", thunks, False, False, {"declinable": True, "is_distinct": True})
    return answer


def _write_runner(w: Writer, event: Event, timing: str) -> None:
    has_result = timing == "after" and event.result is not None
    found, *given = w.takes(2 + len(event.parameters) + has_result)

    def apply(hook: Hook, operands: Operands) -> None:
        holder, piece = operands[:2]
        effect = w.unit.function((hook, "effect"), hook.ability.span, partial(_write_effect, hook=hook))
        with ExitStack() as blocks:
            if hook.ability.optional:
                blocks.enter_context(w.assured())
                blocks.enter_context(w.when(ask_whether(w, holder, lambda: _offer_of(hook.ability, piece))))
            elif timing != "before":
                blocks.enter_context(w.when(ir.Probe(effect, (holder, *operands))))
                blocks.enter_context(w.assured())
            outcome = w.call(effect, *operands)
            if timing == "instead":
                w.add(ir.Return, ir.op("tuple", outcome))
            elif has_result:
                w.add(ir.Assign, given[-1], outcome)

    _for_each_applicable(w, found, _hooks(event, [timing]), given, apply)
    w.add(ir.Return, given[-1] if has_result else ir.NONE)


def _offer_of(ability: Ability, piece: ir.Expr) -> ir.Expr:
    about = ability.own_label or (ability.component and ability.component.text.strip())
    if ability.component is None:
        return ir.Const((f"{about or sentence(ability.id)}?",))
    card = ir.op("tuple", ir.Const("piece"), piece)
    return ir.op("tuple", ir.Const("Use "), card, ir.Const(f"? ({about})" if about else "?"))


def _write_effect(w: Writer, hook: Hook) -> None:
    operands = w.takes(1 + len(hook.routine.parameters))
    holder, piece = operands[:2]
    count_use(w, hook.ability, piece, holder)
    count_stage(w, hook.ability.full_id, "ran")
    with w.running(marker(hook.ability.full_id, piece)):
        outcome = w.call(w.unit.routine(hook.routine), *operands)
    w.add(ir.Return, outcome)


def _write_modifiers(w: Writer, event: Event) -> None:
    given = w.takes(2 + len(event.parameters))
    amount = given[-1]
    assert event.amount is not None
    form = ir.Const(event.amount.form)

    def apply(hook: Hook, operands: Operands) -> None:
        source = marker(hook.ability.full_id, operands[1])
        with w.running(source):
            changed = w.let(ir.Invoke(w.unit.routine(hook.routine), tuple(operands)))
        with w.when(ir.op("!=", changed, amount)):
            note = ir.op("tuple", ir.Const("modified"), source, ir.Const(event.name), form, amount, changed)
            w.add(ir.Write, ir.Const(NOTE), note)
            w.add(ir.Assign, amount, changed)

    found = ir.Invoke(_finder(w, event, ["modify"]), (given[0],))
    _for_each_applicable(w, found, _hooks(event, ["modify"]), given, apply)
    w.add(ir.Return, amount)


def _write_option_changes(w: Writer, event: Event) -> None:
    *given, options = w.takes(2 + len(event.parameters))
    timings = OPTION_TIMINGS

    def apply(hook: Hook, operands: Operands) -> None:
        routine = w.unit.routine(hook.routine)
        if hook.timing == "extend":
            w.add(ir.Assign, options, ir.native(guards.joined, options, ir.Invoke(routine, tuple(operands))))
        else:
            w.add(ir.Assign, options, ir.Invoke(routine, (*operands, options)))

    _for_each_applicable(w, ir.Invoke(_finder(w, event, timings), (given[0],)), _hooks(event, timings), given, apply)
    w.add(ir.Return, options)


def dispatch(w: Writer, field: Field) -> None:
    """The body of an effect or formula field: run the version that is printed on the piece."""
    assert field.dispatcher is not None
    assert isinstance(field.holder, Kind)
    operands = tuple(w.var(variable) for variable in (field.dispatcher.me, *field.dispatcher.parameters))
    piece = operands[1]

    def arm(component: Component) -> None:
        routine = component.routines[field]
        if field.style == "formula":
            w.add(ir.Return, ir.Invoke(w.unit.routine(routine), operands))
            return
        with w.running(marker(routine.id, piece)):
            w.call(w.unit.routine(routine), *operands)

    having = (component for component in field.holder.all_components if field in component.routines)
    arms: dict[int, Callable[[], None]] = {w.layout.designs[component]: partial(arm, component) for component in having}
    w.switch(w.let(design_of(w, piece, field.holder)), arms, len(arms) == len(field.holder.all_components))
