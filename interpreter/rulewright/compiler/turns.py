"""Lowers the structure of play: phases, turns, the offer of actions, and blocks delayed to the end of a turn."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import ExitStack
from functools import partial

from rulewright.compiler import events, ir
from rulewright.compiler.reasons import refuse
from rulewright.compiler.writer import Writer
from rulewright.model import terms
from rulewright.model.choices import DONE
from rulewright.model.declarations import Component, Kind, Offer, Routine, State
from rulewright.runtime import guards
from rulewright.runtime.builtins import lists
from rulewright.runtime.world import CONTEXT, QUIET, TURN

_IN_FREE_ACTION = "(free action)"


def scoped(w: Writer, routine: Routine, me: ir.Var, body: ir.Function) -> None:
    """One run of a phase, or one turn: a stretch that `end` can cut short and that things reset with."""
    assert routine.event is not None
    event, scope = routine.event, "turn" if routine.role == "turn" else routine.id
    w.add(ir.Boundary)
    outer_turn = w.let(ir.slot(TURN))
    if routine.role == "turn":
        w.add(ir.Write, ir.Const(TURN), me)
    _reset(w, scope)
    outer_delays = _delays_of_outer_turn(w, outer_turn)
    # A phase with passing may run inside another, as an auction does inside a round.
    has_passing = any(isinstance(part, terms.Turns) and part.passing for part in routine.body)
    slots = range(w.world.passed, w.world.passed + w.world.seats) if has_passing else ()
    outer_passes = {slot: w.let(ir.slot(slot)) for slot in slots}

    def run() -> None:
        context, turn = w.let(ir.slot(CONTEXT)), w.let(ir.slot(TURN))
        w.call(body, me, catches=scope)
        w.add(ir.Boundary)
        # If either has changed, `end` came out of the middle of something, which ends too.
        cut_short = w.let(ir.slot(CONTEXT))
        with w.when(ir.op("!=", cut_short, context)):
            w.add(ir.Write, ir.Const(CONTEXT), context)
        with w.when(ir.op("!=", ir.slot(TURN), turn)):
            _run_delayed(w, "turn", outer_delays)
            w.add(ir.Write, ir.Const(TURN), turn)
        _end_inner_phases(w, cut_short, context)
        _run_delayed(w, scope, outer_delays if scope == "turn" else ir.Const(0))

    with ExitStack() as blocks:
        if routine.role == "phase" and not event.is_watched:
            blocks.enter_context(w.running(ir.Const(event.name)))
        events.happen(w, event, (me,), run, None, may_skip=True)
    if routine.role == "turn":
        w.add(ir.Write, ir.Const(TURN), outer_turn)
    for slot, had_passed in outer_passes.items():
        w.add(ir.Write, ir.Const(slot), had_passed)
    w.add(ir.Boundary)


def as_a_turn(w: Writer, statement: terms.Move) -> None:
    block, context = w.outlined(statement, statement.body), w.let(ir.slot(CONTEXT))
    w.call(block, *block.parameters, catches="turn")
    w.add(ir.Boundary)
    w.add(ir.Write, ir.Const(CONTEXT), context)
    _run_delayed(w, "turn", ir.Const(0))
    w.add(ir.Boundary)


def _reset(w: Writer, scope: str) -> None:
    for state in w.model.attributes:
        if isinstance(state, State) and state.resets == scope:
            start = ir.Const(state.start)
            with w.each(ir.Const(tuple(slot for slot, _, _ in w.layout.slots_of(state)))) as slot:
                with w.when(ir.op("!=", ir.slot(slot), start)):
                    w.add(ir.Write, slot, start)
    limited = (*w.model.abilities, *(offer.ability for offer in w.model.offers))
    if any(ability.limit and ability.limit.scope == scope for ability in limited):
        w.add(ir.Write, ir.Const(w.layout.scratch("used", scope)), ir.Const(()))


def new_game(w: Writer) -> None:
    assert w.model.campaign is not None
    states = (state for state in w.model.attributes if state in w.model.campaign.kept or state.id.startswith("("))
    kept = frozenset(slot for state in states for slot, _, _ in w.layout.slots_of(state))
    with w.running(ir.Const(QUIET)):
        w.add(ir.Run, ir.native(guards.restart, ir.Const(w.layout.initial), ir.Const(kept)))


def delay(w: Writer, statement: terms.Delay) -> None:
    block, slot = w.outlined(statement, statement.body), w.layout.scratch("delayed", statement.scope)
    entry = ir.op("tuple", ir.Const(w.model.delays.index(statement)), w.value(statement.me), *block.parameters)
    w.add(ir.Write, ir.Const(slot), ir.op("+", ir.slot(slot), ir.op("tuple", entry)))


def _delays_of_outer_turn(w: Writer, outer_turn: ir.Expr) -> ir.Expr:
    """How many delayed blocks wait for a turn around this one, which a turn inside it must leave alone."""
    if not any(delayed.scope == "turn" for delayed in w.model.delays):
        return ir.Const(0)
    waiting = ir.op("length", ir.slot(w.layout.scratch("delayed", "turn")))
    return w.let(ir.op("if", ir.op("some", outer_turn), waiting, ir.Const(0)))


def _end_inner_phases(w: Writer, cut_short: ir.Expr, context: ir.Expr) -> None:
    """Run what was delayed to the end of the phases that `end` came out of, the innermost first."""
    if phases := dict.fromkeys(delayed.scope for delayed in w.model.delays if delayed.scope != "turn"):
        with w.each(ir.native(lists.backwards, cut_short)) as name, w.when(ir.op("not", ir.op("in", name, context))):
            for phase in phases:
                with w.when(ir.op("==", name, ir.Const(phase))):
                    _run_delayed(w, phase, ir.Const(0))


def _run_delayed(w: Writer, scope: str, left_waiting: ir.Expr) -> None:
    if any(delayed.scope == scope for delayed in w.model.delays):
        w.call(w.unit.function(("delayed", scope), w.span, partial(_write_delayed, scope=scope)), left_waiting)


def _write_delayed(w: Writer, scope: str) -> None:
    """In the order in which they were delayed. One that cannot be done by now is skipped."""
    delays = {number: delayed for number, delayed in enumerate(w.model.delays) if delayed.scope == scope}
    (left_waiting,) = w.takes(1)
    slot = w.layout.scratch("delayed", scope)

    def arm(delayed: terms.Delay) -> None:
        block = w.outlined(delayed, delayed.body)
        operands = [ir.item(entry, 2 + position) for position in range(len(block.parameters))]
        with w.when(ir.Probe(block, (ir.item(entry, 1), *operands))), w.assured():
            w.call(block, *operands)

    with w.loop():
        due = ir.op("-", ir.op("length", ir.slot(slot)), left_waiting)
        batch = w.let(ir.native(lists.last_few, ir.slot(slot), due))
        w.leave_if(ir.op("empty", batch))
        w.add(ir.Write, ir.Const(slot), ir.native(lists.first_few, ir.slot(slot), left_waiting))
        with w.each(batch) as entry:
            w.switch(w.let(ir.item(entry, 0)), {number: partial(arm, delayed) for number, delayed in delays.items()})


def turns(w: Writer, statement: terms.Turns) -> None:
    passing, turn = statement.passing, w.unit.routine(statement.turn)
    laps = w.let(w.value(statement.laps)) if statement.laps else None
    is_over, passes = w.let(ir.FALSE), w.let(ir.Const(0))
    if passing:
        for seat in w.layout.holders("player"):
            w.add(ir.Write, ir.Const(w.world.passed + seat), ir.FALSE)

    def end_if(condition: ir.Expr) -> None:
        with w.when(condition):
            w.add(ir.Assign, is_over, ir.TRUE)
            w.add(ir.Break)

    with w.loop():
        if laps:
            w.leave_if(ir.op("<=", laps, ir.Const(0)))
            w.add(ir.Assign, laps, ir.plus(-1, laps))
        order = w.let(w.value(statement.order))
        w.leave_if(ir.op("empty", order))
        with w.each(order) as player:
            passed = ir.plus(w.world.passed, player)
            if statement.until:
                end_if(w.value(statement.until))
            if passing == "in_a_row":
                w.add(ir.Write, passed, ir.FALSE)
            with w.when(ir.op("not", ir.slot(passed)) if passing == "for_good" else ir.TRUE):
                w.call(turn, player)
            if passing:
                w.add(ir.Assign, passes, ir.op("if", ir.slot(passed), ir.plus(1, passes), ir.Const(0)))
                end_if(ir.op(">=", passes, ir.op("length", order)))
        w.leave_if(is_over)


def act(w: Writer, statement: terms.Act) -> None:
    """An option here is the pair of an action's id and the card that grants it, if one does."""
    offers = w.model.offers
    main = list(dict.fromkeys(offer for group in statement.main for offer in offers if group in offer.groups))
    free = [offer for offer in offers if offer not in main and set(offer.groups) & set(statement.free)]
    me, is_window = w.value(statement.me), not statement.main
    if is_window and not free:
        return
    listed = {offer.routine.id: offer for offer in (*main, *free)}
    picked, option = ir.Var(), ir.Var()

    def options() -> ir.Expr:
        found = w.let(ir.Const(()))
        _add_options(w, found, main, me)
        if free:
            with w.when(ir.op("not", ir.op("in", ir.Const(_IN_FREE_ACTION), ir.slot(CONTEXT)))):
                _add_options(w, found, free, me)
        return ir.op("+", found, ir.Const(((DONE, None),))) if is_window else found

    def arm(offer: Offer) -> None:
        function = w.unit.function(offer, offer.routine.span, partial(_write_offer, offer=offer))
        with ExitStack() as blocks:
            if offer in free:
                blocks.enter_context(w.running(ir.Const(_IN_FREE_ACTION)))
            w.call(function, me, ir.item(picked, 1))
        if offer in free:
            w.add(ir.Continue)

    labels = {name: (offer.label,) for name, offer in listed.items()} | ({DONE: ("Go on",)} if is_window else {})
    plain_prompt = ir.Const(("Do anything else first?" if is_window else "What do you do?",))
    thunks = {
        "options": w.thunk(options),
        "prompt": w.thunk(lambda: w.value(statement.prompt) if statement.prompt else plain_prompt),
        "label": w.thunk(lambda: ir.item(ir.Const(labels), ir.item(option, 0)), option),
    }
    traits = {
        "declinable": is_window,
        "free": frozenset(offer.routine.id for offer in free),
        "fallback": frozenset(offer.routine.id for offer in main if offer.is_fallback),
    }
    can_be_empty = not is_window and all(offer.ability.component for offer in main)
    with w.assured(is_window), ExitStack() as blocks:
        if free:
            blocks.enter_context(w.loop())
        w.add(ir.Ask, picked, me, "action", thunks, can_be_empty, False, traits)
        numbers = {name: number for number, name in enumerate(labels)}
        arms: dict[int, Callable[[], None]] = {numbers[name]: partial(arm, offer) for name, offer in listed.items()}
        w.switch(w.let(ir.item(ir.Const(numbers), ir.item(picked, 0))), arms)
        if free:
            w.add(ir.Break)


def _add_options(w: Writer, found: ir.Var, offers: list[Offer], me: ir.Expr) -> None:
    cards: dict[Kind, dict[Component, list[object]]] = {}
    for offer in offers:
        if component := offer.ability.component:
            cards.setdefault(component.kind, {}).setdefault(component, []).append(offer.routine.id)
    own = tuple((offer.routine.id, None) for offer in offers if not offer.ability.component)
    w.add(ir.Assign, found, ir.op("+", found, ir.Const(own)))
    for kind, by_component in cards.items():
        with events.active_pieces(w, kind, by_component, me) as (piece, _, names), w.each(names) as name:
            w.add(ir.Assign, found, ir.op("+", found, ir.op("tuple", ir.op("tuple", name, piece))))


def _write_offer(w: Writer, offer: Offer) -> None:
    me, piece = w.takes(2)
    ability, routine = offer.ability, w.unit.routine(offer.routine)
    if limit := ability.limit:
        with w.at(ability.node.entries["limit"].span), w.when(events.is_used_up(w, ability, piece, me)):
            refuse(w, f"It is limited to {limit.uses} per {limit.scope}.")
        events.count_use(w, ability, piece, me)
    if offer.routine.parameters:
        with w.running(events.marker(ability.full_id, piece)):
            w.call(routine, me, piece)
    else:
        w.call(routine, me)
