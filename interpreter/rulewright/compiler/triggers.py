"""Lowers events, with their abilities and `at once`. An event that nothing hooks costs nothing."""

from collections.abc import Callable, Sequence
from contextlib import ExitStack
from functools import partial

from rulewright import ir
from rulewright.compiler.abilities import Operands, Runner, if_applicable
from rulewright.compiler.formulas import known
from rulewright.compiler.listeners import AROUND, LISTENERS, enlisted, hooks_of, listeners_of
from rulewright.compiler.lowerer import Lowerer, marker
from rulewright.compiler.type_mapping import ir_type
from rulewright.ir import op
from rulewright.ir import value_types as vt
from rulewright.ir.value_types import IrType
from rulewright.model.abilities import OPTION_TIMINGS
from rulewright.model.declarations import Component, Field, Hook, Kind, RuleEvent
from rulewright.runtime import control, hooks
from rulewright.runtime.static_tables import CONTEXT_COLUMN


def is_watched(w: Lowerer, event: RuleEvent) -> bool:
    """Whether it is noted in the context while it runs."""
    return event.is_watched or (event.happens and w.model.asks_for_causes)


def is_plain(w: Lowerer, event: RuleEvent) -> bool:
    return not event.hooks and not is_watched(w, event)


def happen(
    w: Lowerer,
    event: RuleEvent,
    operands: Operands,
    body: Callable[[], None],
    result: ir.Var | None,
    is_scope: bool = False,
) -> None:
    """Run `body`, which sets `result`, with the event's hooks around it.

    A turn or a phase is skipped if a `before` fails, since no move could be refused in its place.
    """
    around = hooks_of(event, AROUND)
    timings, result = {hook.timing for hook in around.values()}, result or ir.Var(vt.maybe(ir_type(event.result)))
    operands = [w.let(operand) for operand in operands] if timings else operands
    with ExitStack() as blocks:
        if is_watched(w, event):
            blocks.enter_context(w.running(marker("event", event.name), not (event.is_watched or is_scope)))
        listeners = w.let(listeners_of(w, list(around.values()), operands[0]))
        if "instead" in timings:
            replaced = w.call(Runner(event, "instead").function(w), *operands, listeners, ir.TRUE)
            with w.when(op("some", replaced)):
                w.assign(result, ir.field(ir.unchecked(replaced), 0))
            blocks.enter_context(w.otherwise())
        if "before" in timings:
            before, given = Runner(event, "before").function(w), (*operands, listeners, ir.TRUE)
            if is_scope:
                blocks.enter_context(w.when(ir.can_finish(operands[0], before, *given)))
            w.call(before, *given)
        body()
        if "after" in timings:
            _after(w, event, operands, listeners, result, may_wait=not is_scope)


def _after(w: Lowerer, event: RuleEvent, operands: Operands, at_start: ir.Expr, result: ir.Var, may_wait: bool) -> None:
    runner, at_end = (
        Runner(event, "after").function(w),
        w.let(listeners_of(w, [*hooks_of(event, AROUND).values()], operands[0])),
    )

    def run(listeners: ir.Expr, is_rechecked: ir.Expr) -> None:
        changed = w.call(runner, *operands, *[result] * bool(event.result), listeners, is_rechecked)
        if event.result:
            w.assign(result, changed)

    with ExitStack() as blocks:
        if w.model.has_at_once:
            with w.when(is_at_once(w)):
                at_block_start = ir.field(op("at", ir.load(_open_block(w)), 0), 0)
                heard = op(
                    hooks.with_bystanders, op(hooks.listeners_through, at_start, at_end, ir.FALSE), at_block_start
                )
                if may_wait and not event.result:
                    _hold_back(w, event, [ir.load(CONTEXT_COLUMN), heard, *operands])
                else:  # what follows needs its result
                    run(heard, ir.FALSE)
            blocks.enter_context(w.otherwise())
        run(op(hooks.listeners_through, at_start, at_end, ir.TRUE), ir.TRUE)


# ---- `at once`


def _open_block(w: Lowerer) -> ir.Column:
    """While a block is open, this has one record: all that were listening when it began."""
    return w.layout.scratch("at once", vt.record_of(LISTENERS))


def _held_back(w: Lowerer) -> ir.Column:
    return w.layout.scratch("held back", vt.record_of(vt.INT, vt.BOXED))


def _waiting_events(w: Lowerer) -> dict[int, RuleEvent]:
    """Those that can be held back, by the number under which they are boxed."""
    events = (event for event in w.model.events.values() if hooks_of(event, ["after"]) and not event.result)
    numbered = {w.unit.box_number(event): event for event in events}
    for number, event in numbered.items():
        w.tables.boxed[number] = vt.record_of(CONTEXT_COLUMN.type, LISTENERS, *Runner(event, "after").given)
    return numbered


def _all_listeners(w: Lowerer) -> ir.Expr:
    return listeners_of(
        w, [hook for event in w.model.events.values() for hook in hooks_of(event, ["after"]).values()], None
    )


def is_at_once(w: Lowerer) -> ir.Expr:
    return op("not", op("empty", ir.load(_open_block(w))))


def _hold_back(w: Lowerer, event: RuleEvent, fields: Sequence[ir.Expr]) -> None:
    number = next(number for number, other in _waiting_events(w).items() if other is event)
    boxed = ir.Cast(vt.BOXED, (ir.record(*map(ir.coerced, fields, w.tables.boxed[number].parts)),))
    w.store(_held_back(w), op("concatenated", ir.load(_held_back(w)), ir.list_(ir.record(number, boxed))))


def at_once(w: Lowerer, body: Callable[[], None]) -> None:
    """A block inside another is just a part of it."""
    was_open = w.let(is_at_once(w))
    with w.when(op("not", was_open)):
        w.store(_open_block(w), ir.list_(ir.record(_all_listeners(w))))
    body()
    close_at_once(w, was_open)


def close_at_once(w: Lowerer, was_open: ir.Expr) -> None:
    with w.when(ir.both(op("not", was_open), is_at_once(w))):
        w.call(w.unit.function("at once", "end of at once", w.span, [vt.NOTHING], _write_held_back))


def _write_held_back(w: Lowerer) -> None:
    def arm(number: int, event: RuleEvent) -> None:
        fields = ir.Cast(w.tables.boxed[number], (ir.field(entry, 1),))
        within, heard, *operands = (ir.field(fields, position) for position in range(len(fields.type.parts)))
        w.store(CONTEXT_COLUMN, within)
        w.call(Runner(event, "after").function(w), *operands, op(hooks.with_bystanders, heard, at_end), ir.FALSE)

    entries, at_end, context = w.let(ir.load(_held_back(w))), w.let(_all_listeners(w)), w.let(ir.load(CONTEXT_COLUMN))
    w.store(_open_block(w), ir.list_())
    w.store(_held_back(w), ir.list_())
    with w.each(entries) as entry:
        arms = {number: partial(arm, number, event) for number, event in _waiting_events(w).items()}
        w.switch(w.let(ir.field(entry, 0)), dict(arms))
        w.store(CONTEXT_COLUMN, context)


# ---- Abilities that change a value


def _changer(
    w: Lowerer, event: RuleEvent, role: str, type_: IrType, write: Callable[[Lowerer, RuleEvent], None]
) -> ir.Function:
    """It takes the actor, the event's arguments and a value, and gives the value as the abilities leave it."""
    signature = [vt.INT, *(ir_type(parameter.type) for parameter in event.parameters), type_, type_]
    return w.unit.function((event, role), f"{role} {event.name}", w.span, signature, lambda w: write(w, event))


def _each_applicable(
    w: Lowerer, wanted: dict[int, Hook], given: Operands, apply: Callable[[Hook, Operands], None]
) -> None:
    with w.each(enlisted(w, wanted, listeners_of(w, list(wanted.values()), given[0]), given[0])) as candidate:
        if_applicable(w, candidate, wanted, given, apply)


def modify(w: Lowerer, event: RuleEvent, operands: Operands, amount: ir.Var) -> None:
    if hooks_of(event, ["modify"]):
        changer = _changer(w, event, "modify", vt.maybe(ir_type(event.amount)), _write_modifiers)
        w.assign(amount, ir.invoke(changer, *operands, amount))


def _write_modifiers(w: Lowerer, event: RuleEvent) -> None:
    *_, amount = given = w.function.parameters
    assert event.amount is not None
    form = event.amount.form

    def apply(hook: Hook, operands: Operands) -> None:
        name, piece = hook.ability.full_id, operands[1]
        with w.running(marker("rule", name, piece)):
            changed = w.let(ir.invoke(w.unit.routine(hook.routine), *operands))
        with w.when(op("!=", changed, amount)):
            w.run(control.note_modified, name, piece, event.name, ir.phrase((form, amount), (form, changed)))
            w.assign(amount, changed)

    _each_applicable(w, hooks_of(event, ["modify"]), given, apply)
    w.give_back(amount)


def changed_options(w: Lowerer, event: RuleEvent, operands: Operands, options: ir.Expr) -> ir.Expr:
    if not hooks_of(event, OPTION_TIMINGS):
        return options
    changer = _changer(w, event, "options", vt.list_of(vt.maybe(ir_type(event.option))), _write_option_changes)
    return ir.invoke(changer, *operands, options)


def _write_option_changes(w: Lowerer, event: RuleEvent) -> None:
    *given, options = w.function.parameters

    def apply(hook: Hook, operands: Operands) -> None:
        routine = w.unit.routine(hook.routine)
        if hook.timing == "extend":
            w.assign(options, op("list +", options, ir.invoke(routine, *operands)))
        else:
            w.assign(options, ir.invoke(routine, *operands, options))

    _each_applicable(w, hooks_of(event, OPTION_TIMINGS), given, apply)
    w.give_back(options)


def dispatch(w: Lowerer, field: Field) -> None:
    """The body of an effect or formula field: run the version that is printed on the piece."""
    assert isinstance(field.holder, Kind)
    _, piece, *_ = operands = w.function.parameters

    def arm(component: Component) -> None:
        routine = component.routines[field]
        if field.style == "formula":
            w.give_back(ir.invoke(w.unit.routine(routine), *operands))
            return
        with w.running(marker("rule", routine.id, piece)):
            w.call(w.unit.routine(routine), *operands)

    components = dict(enumerate(field.holder.all_components))
    numbers = {handle: number for number, one in components.items() for handle in w.layout.copies[one]}
    number = op("by_number", ir.const(numbers, vt.compound("map", vt.INT, vt.INT)), known(w, piece, field.holder))
    arms = {number: partial(arm, one) for number, one in components.items() if field in one.routines}
    w.switch(w.let(number), dict(arms), len(arms) == len(components))
