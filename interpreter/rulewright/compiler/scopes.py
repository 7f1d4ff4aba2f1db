"""Lowers the stretches of play that things reset with and wait for the end of: turns, phases, and games."""

from __future__ import annotations

from contextlib import ExitStack
from functools import partial
from operator import itemgetter

from rulewright.compiler import events, ir
from rulewright.compiler.writer import Writer
from rulewright.model import typed_ast
from rulewright.model.declarations import Routine, StateVariable
from rulewright.runtime import control, lookups
from rulewright.runtime.builtins import lists
from rulewright.runtime.world import CONTEXT, QUIET, TURN

_MANY_SLOTS = 6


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
    has_passing = any(isinstance(part, typed_ast.Turns) and part.passing for part in routine.body)
    slots = range(w.world.passed, w.world.passed + w.world.seats) if has_passing else ()
    outer_passes = {slot: w.let(ir.slot(slot)) for slot in slots}

    def run() -> None:
        context, turn = w.let(ir.slot(CONTEXT)), w.let(ir.slot(TURN))
        w.call(body, me, catches=scope)
        w.add(ir.Boundary)
        with w.when(w.unit.has_an_end):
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


def as_a_turn(w: Writer, statement: typed_ast.Move) -> None:
    block, context = w.outlined(statement, statement.body), w.let(ir.slot(CONTEXT))
    w.call(block, *block.parameters, catches="turn")
    w.add(ir.Boundary)
    w.add(ir.Write, ir.Const(CONTEXT), context)
    _run_delayed(w, "turn", ir.Const(0))
    w.add(ir.Boundary)


def _reset(w: Writer, scope: str) -> None:
    for state in w.model.attributes:
        if isinstance(state, StateVariable) and state.resets == scope:
            start, slots = ir.Const(state.start), tuple(slot for slot, _, _ in w.layout.slots_of(state))
            with w.each(_changed(slots, state.start)) as slot:
                with w.when(ir.op("!=", ir.slot(slot), start)):
                    w.add(ir.Write, slot, start)
    limited = (*w.model.abilities, *(offer.ability for offer in w.model.offers))
    if any(ability.limit and ability.limit.scope == scope for ability in limited):
        w.add(ir.Write, ir.Const(w.layout.scratch("used", scope)), ir.Const(()))


def _changed(slots: tuple[int, ...], start: object) -> ir.Expr:
    """Mostly none of many slots has changed, which one comparison finds out."""
    if len(slots) < _MANY_SLOTS:
        return ir.Const(slots)
    is_untouched = ir.native(lookups.all_hold, ir.Const(itemgetter(*slots)), ir.Const((start,) * len(slots)))
    return ir.op("if", is_untouched, ir.Const(()), ir.Const(slots))


def new_game(w: Writer) -> None:
    assert w.model.campaign is not None
    states = (state for state in w.model.attributes if state in w.model.campaign.kept or state.is_a_scenarios)
    kept = frozenset(slot for state in states for slot, _, _ in w.layout.slots_of(state))
    with w.running(ir.Const(QUIET)):
        w.add(ir.Run, ir.native(control.restart, ir.Const(w.layout.initial), ir.Const(kept)))


def delay(w: Writer, statement: typed_ast.Delay) -> None:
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

    def arm(delayed: typed_ast.Delay) -> None:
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
