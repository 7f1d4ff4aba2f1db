"""Lowers events and the abilities that hook them.

For each hooked event there is a *finder*, which lists the abilities that could apply, in order, as `hooks.Candidates`;
and for each timing a *runner*, which goes through that list. An event that nothing hooks gets neither.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from functools import partial
from typing import Any

from rulewright import ir
from rulewright.compiler.formulas import component_id_of
from rulewright.compiler.lowerer import Lowerer, ir_type, is_running, marker, number_set, numbers
from rulewright.ir import op
from rulewright.ir import value_types as vt
from rulewright.ir.primitives import PRIMITIVES
from rulewright.ir.value_types import IrType
from rulewright.model.abilities import OPTION_TIMINGS
from rulewright.model.choices import sentence
from rulewright.model.declarations import Ability, Board, Component, Field, Hook, Kind, RuleEvent
from rulewright.runtime import control, hooks
from rulewright.runtime.machine import Stage

Operands = Sequence[ir.Expr]
"""The actor, and then the event's arguments."""

_AROUND = ("instead", "before", "after")
_CANDIDATES, _ENTRIES = PRIMITIVES[hooks.enlisted].signature[:2]
_NUMBER, _PIECE, _HOLDER = 3, 4, 5
_FEW = 6


def _hooks(event: RuleEvent, timings: Sequence[str]) -> dict[int, Hook]:
    ordered = sorted(event.hooks, key=lambda hook: hook.order)
    return {number: hook for number, hook in enumerate(ordered) if hook.timing in timings}


def is_plain(event: RuleEvent | None) -> bool:
    return event is None or not (event.hooks or event.is_watched)


def _function(
    w: Lowerer, event: RuleEvent, role: str, signature: Sequence[IrType], write: Callable[[Lowerer, RuleEvent], None]
) -> ir.Function:
    """A runner. It takes the actor and the event's arguments, and then what the rest of its signature says."""
    given = [vt.INT, *(ir_type(parameter.type) for parameter in event.parameters)]
    return w.unit.function(
        (event, role), f"{role} {event.name}", w.span, [*given, *signature], lambda w: write(w, event)
    )


def happen(
    w: Lowerer,
    event: RuleEvent,
    operands: Operands,
    body: Callable[[], None],
    result: ir.Var | None,
    may_skip: bool = False,
) -> None:
    """Run `body`, which sets `result`, with the event's hooks around it. With `may_skip`, a `before` that fails
    skips the event, since no move could be refused in its place."""
    timings, outcome = {hook.timing for hook in _hooks(event, _AROUND).values()}, vt.maybe(ir_type(event.result))

    def runner(timing: str, *signature: IrType) -> ir.Function:
        return _function(w, event, timing, signature, partial(_write_runner, timing=timing))

    operands = [w.let(operand) for operand in operands] if timings else operands
    with ExitStack() as blocks:
        if event.is_watched:
            blocks.enter_context(w.running(marker("event", event.name)))
        found = w.let(ir.invoke(_finder(w, event, _AROUND), operands[0])) if timings else ir.NONE
        if "instead" in timings:
            replaced = w.call(runner("instead", _CANDIDATES, vt.maybe(vt.record_of(outcome))), *operands, found)
            with w.when(op("some", replaced)):
                w.assign(result or ir.Var(outcome), ir.field(ir.unchecked(replaced), 0))
            blocks.enter_context(w.otherwise())
        if "before" in timings:
            before = runner("before", _CANDIDATES, vt.NOTHING)
            if may_skip:
                blocks.enter_context(w.when(ir.can_finish(operands[0], before, *operands, found)))
            w.call(before, *operands, found)
        body()
        if "after" in timings and event.result:
            changed = w.call(runner("after", outcome, _CANDIDATES, outcome), *operands, result or ir.NONE, found)
            w.assign(result or ir.Var(outcome), changed)
        elif "after" in timings:
            w.call(runner("after", _CANDIDATES, vt.NOTHING), *operands, found)


def modify(w: Lowerer, event: RuleEvent, operands: Operands, amount: ir.Var) -> None:
    if _hooks(event, ["modify"]):
        runner = _function(w, event, "modify", [vt.maybe(ir_type(event.amount))] * 2, _write_modifiers)
        w.assign(amount, ir.invoke(runner, *operands, amount))


def changed_options(w: Lowerer, event: RuleEvent, operands: Operands, options: ir.Expr) -> ir.Expr:
    if not _hooks(event, OPTION_TIMINGS):
        return options
    runner = _function(w, event, "options", [vt.list_of(vt.maybe(ir_type(event.option)))] * 2, _write_option_changes)
    return ir.invoke(runner, *operands, options)


def holder_of(w: Lowerer, kind: Kind, piece: ir.Expr) -> ir.Expr:
    """The player whose abilities a piece's are, or none while they are not active."""
    holder = ir.load(w.tables.column("owner"), piece)
    if kind.holder_rule:
        holder = ir.invoke(w.unit.routine(kind.holder_rule), ir.NONE, piece)
    if not kind.active_in:
        return holder
    places = number_set([number for zone in kind.active_in for number in w.layout.places_of(zone)])
    return ir.select(op("in_set", ir.load(w.tables.column("place"), piece), places), holder, ir.NONE)


@contextmanager
def active_pieces(
    w: Lowerer, kind: Kind, by_component: dict[Component, list[object]], entry: IrType, only_of: ir.Expr | None
) -> Iterator[tuple[ir.Expr, ir.Expr, ir.Expr]]:
    """Loop over the active copies of some components, giving the piece, its holder and its component's entries."""
    layout = w.layout
    is_secret = layout.is_concealable(kind)
    own = (h for h in layout.ranges[kind] if layout.pieces[h].component.kind is kind)
    handles = [h for h in own if is_secret or layout.pieces[h].component in by_component]
    entries = {layout.component_ids[one]: tuple(by_component.get(one, ())) for one in kind.components}
    table = ir.Const(vt.compound("map", vt.INT, vt.list_of(entry)), entries)
    only_of = only_of and ir.coerced(only_of, vt.INT)
    with w.each(_that_may_be_active(w, kind, handles, only_of)) as piece:
        holder = w.let(holder_of(w, kind, piece))
        with w.when(op("==", holder, only_of) if only_of else op("some", holder)):
            yield piece, ir.unchecked(holder), op("by_number", table, component_id_of(w, piece, kind))


def _that_may_be_active(w: Lowerer, kind: Kind, handles: list[int], only_of: ir.Expr | None) -> ir.Expr:
    """Of many pieces few are active, so they are found from the places where they are, and not one by one."""
    layout = w.layout
    is_the_zone_owners = not kind.has_holder_formula and w.model.kinds_given_owners.isdisjoint([None, *kind.lineage])
    holder = only_of if is_the_zone_owners else None

    def places(seat: int | None) -> tuple[list[int], list[int]]:
        slots = [(zone, slot) for zone in kind.active_in for slot, _, _ in layout.slots_of(zone)]
        slots = [(zone, slot) for zone, slot in slots if seat is None or w.tables.zone_owner[slot] in (None, seat)]
        boards = [slot for zone, slot in slots if isinstance(zone, Board)]
        return [slot for _, slot in slots if slot not in boards], boards

    if not kind.active_in or len(handles) <= _FEW + sum(map(len, places(0 if holder else None))):
        return numbers(handles)
    by_seat = [ir.record(*map(numbers, places(seat))) for seat in (layout.holders("player") if holder else [None])]
    return op(hooks.lying_in, op("at", ir.list_(*by_seat), holder or 0), number_set(handles))


def _finder(w: Lowerer, event: RuleEvent, timings: Sequence[str]) -> ir.Function:
    def write(w: Lowerer) -> None:
        (actor,) = w.function.parameters
        rules: list[Any] = []
        cards: dict[Kind, dict[Component, list[object]]] = {}
        wanted = _hooks(event, timings)
        for number, hook in wanted.items():
            component = hook.ability.component
            entries = cards.setdefault(component.kind, {}).setdefault(component, []) if component else rules
            entries.append((hook.stage, hook.ability.priority, number, hook.ability.by if component else "anyone"))
        by_seat = tuple(hooks.enlisted(w.tables, (), rules, None, seat, seat) for seat in w.layout.holders("player"))
        found = w.let(op("at", ir.Const(vt.list_of(_CANDIDATES), by_seat), actor))
        only_of = actor if all(hook.ability.by == "owner" for hook in wanted.values()) else None
        for kind, by_component in cards.items():
            with active_pieces(w, kind, by_component, _ENTRIES.item, only_of) as (piece, holder, entries_of_piece):
                with w.when(op("not", op("empty", own := w.let(entries_of_piece)))):
                    w.assign(found, op(hooks.enlisted, found, own, piece, holder, actor))
        w.give_back(found)

    return w.unit.function((event, tuple(timings)), f"hooks of {event.name}", w.span, [vt.INT, _CANDIDATES], write)


def uses_in(w: Lowerer, scope: str) -> ir.Column:
    return w.layout.scratch(f"used in {scope}", vt.record_of(vt.NAME, vt.maybe(vt.INT)))


def _use(ability: Ability, piece: ir.Expr, holder: ir.Expr) -> ir.Expr:
    """A limit counts for each copy of a card, and otherwise for each player."""
    return ir.record(ability.full_id, piece if ability.component else holder)


def is_used_up(w: Lowerer, ability: Ability, piece: ir.Expr, holder: ir.Expr) -> ir.Expr:
    assert ability.limit is not None
    used = op("occurrences", ir.load(uses_in(w, ability.limit.scope)), _use(ability, piece, holder))
    return op(">=", used, ability.limit.uses)


def count_use(w: Lowerer, ability: Ability, piece: ir.Expr, holder: ir.Expr) -> None:
    if ability.limit:
        uses = uses_in(w, ability.limit.scope)
        w.store(uses, op("concatenated", ir.load(uses), ir.list_(_use(ability, piece, holder))))


def count_stage(w: Lowerer, name: str, stage: Stage) -> None:
    if w.unit.counts_abilities:
        w.run(control.count_stage, name, stage)


def _for_each_applicable(
    w: Lowerer, found: ir.Expr, wanted: dict[int, Hook], given: Operands, apply: Callable[[Hook, Operands], None]
) -> None:
    """`apply` gets a hook that applies, and its routine's operands: the holder, the piece, and then `given`."""

    def arm(hook: Hook) -> None:
        ability = hook.ability
        card = ir.unchecked(piece) if ability.component else ir.NONE
        operands = (holder, card, *given)
        test = op("not", is_running(marker("rule", ability.full_id, card)))
        if ability.component:
            test = ir.both(test, op("==", holder_of(w, ability.component.kind, card), holder))
        if ability.limit:
            test = ir.both(test, op("not", is_used_up(w, ability, card, holder)))
        if condition := ability.condition:
            test = ir.both(test, ir.invoke(w.unit.routine(condition), *operands[: len(condition.parameters) + 1]))
        count_stage(w, ability.full_id, "met")
        with w.at(ability.span), w.when(test):
            count_stage(w, ability.full_id, "applied")
            apply(hook, operands)

    with w.each(found) as candidate:
        piece, holder = w.let(ir.field(candidate, _PIECE)), w.let(ir.field(candidate, _HOLDER))
        w.switch(w.let(ir.field(candidate, _NUMBER)), {number: partial(arm, hook) for number, hook in wanted.items()})


def ask_whether(w: Lowerer, player: ir.Expr, prompt: Callable[[], ir.Expr]) -> ir.Var:
    traits = ir.QuestionTraits(form="truth", declinable=True, is_distinct=True)
    return w.ask(player, traits, lambda: ir.list_(ir.TRUE, ir.FALSE), prompt)


def _write_runner(w: Lowerer, event: RuleEvent, timing: str) -> None:
    has_result = timing == "after" and event.result is not None
    *given, found = w.function.parameters

    def apply(hook: Hook, operands: Operands) -> None:
        holder, piece = operands[:2]
        routine, write = w.unit.routine(hook.routine), partial(_write_effect, hook=hook)
        signature = [*(parameter.type for parameter in routine.parameters), routine.result]
        effect = w.unit.function((hook, "effect"), f"{routine.name} fired", hook.ability.span, signature, write)
        with ExitStack() as blocks:
            if hook.ability.optional:
                blocks.enter_context(w.no_fail())
                blocks.enter_context(w.when(ask_whether(w, holder, lambda: _offer_of(hook.ability, piece))))
            elif timing != "before":
                blocks.enter_context(w.when(ir.can_finish(holder, effect, *operands)))
                blocks.enter_context(w.no_fail())
            outcome = w.call(effect, *operands)
            if timing == "instead":
                w.give_back(ir.record(outcome))
            elif has_result:
                w.assign(given[-1], outcome)

    _for_each_applicable(w, found, _hooks(event, [timing]), given, apply)
    w.give_back(given[-1] if has_result else ir.NONE)


def _offer_of(ability: Ability, piece: ir.Expr) -> ir.Expr:
    about = ability.own_label or (ability.component and ability.component.text.strip())
    if ability.component is None:
        return ir.phrase(f"{about or sentence(ability.id)}?")
    return ir.phrase("Use ", ("piece", piece), f"? ({about})" if about else "?")


def _write_effect(w: Lowerer, hook: Hook) -> None:
    holder, piece, *_ = operands = w.function.parameters
    count_use(w, hook.ability, piece, holder)
    count_stage(w, hook.ability.full_id, "ran")
    with w.running(marker("rule", hook.ability.full_id, piece)):
        outcome = w.call(w.unit.routine(hook.routine), *operands)
    w.give_back(outcome)


def _write_modifiers(w: Lowerer, event: RuleEvent) -> None:
    actor, *_, amount = given = w.function.parameters
    assert event.amount is not None
    form = event.amount.form

    def apply(hook: Hook, operands: Operands) -> None:
        name, piece = hook.ability.full_id, operands[1]
        with w.running(marker("rule", name, piece)):
            changed = w.let(ir.invoke(w.unit.routine(hook.routine), *operands))
        with w.when(op("!=", changed, amount)):
            w.run(control.note_modified, name, piece, event.name, ir.phrase((form, amount), (form, changed)))
            w.assign(amount, changed)

    _for_each_applicable(w, ir.invoke(_finder(w, event, ["modify"]), actor), _hooks(event, ["modify"]), given, apply)
    w.give_back(amount)


def _write_option_changes(w: Lowerer, event: RuleEvent) -> None:
    *given, options = w.function.parameters

    def apply(hook: Hook, operands: Operands) -> None:
        routine = w.unit.routine(hook.routine)
        if hook.timing == "extend":
            w.assign(options, op("list +", options, ir.invoke(routine, *operands)))
        else:
            w.assign(options, ir.invoke(routine, *operands, options))

    found = ir.invoke(_finder(w, event, OPTION_TIMINGS), given[0])
    _for_each_applicable(w, found, _hooks(event, OPTION_TIMINGS), given, apply)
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

    having = (component for component in field.holder.all_components if field in component.routines)
    arms: dict[int, Callable[[], None]] = {
        w.layout.component_ids[component]: partial(arm, component) for component in having
    }
    w.switch(w.let(component_id_of(w, piece, field.holder)), arms, len(arms) == len(field.holder.all_components))
