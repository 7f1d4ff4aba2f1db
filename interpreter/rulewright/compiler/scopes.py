"""Lowers turns, phases and games as scopes: state resets with them, and delayed blocks wait for their end."""

from contextlib import ExitStack
from functools import partial

from rulewright import ir
from rulewright.builtins import list_functions
from rulewright.compiler import abilities, triggers
from rulewright.compiler.lowerer import Lowerer, marker, number_set
from rulewright.ir import op
from rulewright.ir import value_types as vt
from rulewright.model import typed_ast
from rulewright.model.declarations import Routine, StateVariable
from rulewright.model.entry_points import GAME
from rulewright.runtime import control
from rulewright.runtime.static_tables import CONTEXT_COLUMN, FIRST_PLAYER_COLUMN, TURN_COLUMN

_DELAYED = vt.record_of(vt.INT, vt.INT, vt.BOXED)
"""A delayed block's number, its player, and the variables that it reads."""


def scoped(w: Lowerer, routine: Routine, me: ir.Var, body: ir.Function) -> None:
    """One run of a phase, or one turn."""
    assert routine.event is not None
    event, scope, passed = routine.event, "turn" if routine.role == "turn" else routine.id, w.tables.column("passed")
    w.add(ir.EndOfMove)
    outer_turn = w.let(ir.load(TURN_COLUMN))
    if routine.role == "turn":
        w.store(TURN_COLUMN, me)
        _note_first_player(w, me)
    _reset(w, scope)
    outer_delays = _delays_of_outer_turn(w, outer_turn)
    # A phase with passing may run inside another, as an auction does inside a round.
    has_passing = any(isinstance(part, typed_ast.Turns) and part.passing for part in routine.body)
    outer_passes = [w.let(ir.load(passed, seat)) for seat in range(w.tables.seats * has_passing)]

    def run() -> None:
        context, turn = w.let(ir.load(CONTEXT_COLUMN)), w.let(ir.load(TURN_COLUMN))
        was_at_once = w.let(triggers.is_at_once(w)) if w.model.has_at_once and w.model.has_early_ends else None
        w.call(body, me, catches=scope)
        if scope != "turn" or w.model.forgives_delays:
            w.add(ir.EndOfMove)
        if w.model.has_early_ends:
            # If either has changed, `end` came out of the middle of something, which ends too.
            cut_short = w.let(ir.load(CONTEXT_COLUMN))
            with w.when(op("!=", cut_short, context)):
                w.store(CONTEXT_COLUMN, context)
            if was_at_once:
                triggers.close_at_once(w, was_at_once)
            with w.when(op("!=", ir.load(TURN_COLUMN), turn)):
                _run_delayed(w, "turn", outer_delays)
                w.store(TURN_COLUMN, turn)
            _end_inner_phases(w, cut_short, context)
        _run_delayed(w, scope, outer_delays if scope == "turn" else ir.ZERO)
        w.add(ir.EndOfMove)

    with ExitStack() as blocks:
        if routine.role == "phase" and not triggers.is_watched(w, event):
            blocks.enter_context(w.running(marker("event", event.name)))
        triggers.happen(w, event, (me,), run, None, is_scope=True)
    if routine.role == "turn":
        w.store(TURN_COLUMN, outer_turn)
    for seat, had_passed in enumerate(outer_passes):
        w.store(passed, had_passed, seat)
    w.add(ir.EndOfMove)


def as_a_turn(w: Lowerer, statement: typed_ast.Move) -> None:
    block, context = w.outlined(statement, statement.body), w.let(ir.load(CONTEXT_COLUMN))
    w.call(block, *block.parameters, catches="turn")
    if w.model.forgives_delays:
        w.add(ir.EndOfMove)
    w.store(CONTEXT_COLUMN, context)
    if w.model.has_at_once:
        triggers.close_at_once(w, ir.FALSE)
    _run_delayed(w, "turn", ir.ZERO)
    w.add(ir.EndOfMove)


def _reset(w: Lowerer, scope: str) -> None:
    for state in w.model.attributes:
        if isinstance(state, StateVariable) and state.resets == scope:
            if slots := [slot for slot, _, _ in w.layout.slots_of(state)]:
                w.run(control.reset, slots[0], slots[-1] + 1, w.constant(state.start, state.type))
    limited = (*w.model.abilities, *(offer.ability for offer in w.model.offers))
    if any(ability.limit and ability.limit.scope == scope for ability in limited):
        w.store(abilities.uses_in(w, scope), ir.list_())


def new_game(w: Lowerer) -> None:
    assert w.model.campaign is not None
    states = (state for state in w.model.attributes if state in w.model.campaign.kept or state.is_a_scenarios)
    with w.running(marker("quiet")):
        w.run(control.restart, number_set([slot for state in states for slot, _, _ in w.layout.slots_of(state)]))


def _waiting_for(w: Lowerer, scope: str, at_start: bool = False) -> ir.Column:
    return w.layout.scratch(f"delayed {'until' if at_start else 'in'} {scope}", _DELAYED)


def _delays(w: Lowerer, scope: str, at_start: bool = False) -> dict[int, typed_ast.Delay]:
    return {w.unit.box_number(one): one for one in w.model.delays if (one.scope, one.at_start) == (scope, at_start)}


def delay(w: Lowerer, statement: typed_ast.Delay) -> None:
    block, waiting = w.outlined(statement, statement.body), _waiting_for(w, statement.scope, statement.at_start)
    player, variables = ir.coerced(w.value(statement.me), vt.INT), ir.Cast(vt.BOXED, (ir.record(*block.parameters),))
    entry = ir.record(number := w.unit.box_number(statement), player, variables)
    w.tables.boxed[number] = variables.operands[0].type
    w.store(waiting, op("concatenated", ir.load(waiting), ir.list_(entry)))


def run_delayed_until(w: Lowerer, routine: Routine) -> None:
    """At the start of a routine's body. What these blocks delay in turn waits for the next time."""
    is_turn, me = routine.role == "turn", w.var(routine.me)
    for scope in (routine.id, *["turn"] * is_turn) if routine.event and routine.event.happens else ():
        if delays := _delays(w, scope, at_start=True):
            waiting, owned = _waiting_for(w, scope, True), number_set([n for n in delays if delays[n].is_own])
            due, later = (w.let(ir.list_(), waiting.type) for _ in range(2))
            with w.each(ir.load(waiting)) as entry:
                with w.when(ir.both(op("in_set", ir.field(entry, 0), owned), op("!=", ir.field(entry, 1), me))):
                    w.extend(later, ir.list_(entry))
                with w.otherwise():
                    w.extend(due, ir.list_(entry))
            with w.when(op("not", op("empty", due))):
                w.store(waiting, later)
                _run_each(w, due, delays)
            if routine.role in ("turn", "phase"):
                w.add(ir.EndOfMove)


def _delays_of_outer_turn(w: Lowerer, outer_turn: ir.Expr) -> ir.Expr:
    """How many delayed blocks wait for a turn around this one, which a turn inside it must leave alone."""
    if not _delays(w, "turn"):
        return ir.ZERO
    return w.let(ir.select(op("some", outer_turn), op("length", ir.load(_waiting_for(w, "turn"))), ir.ZERO))


def _note_first_player(w: Lowerer, me: ir.Expr) -> None:
    """Automata do not count."""
    with w.when(op("not", op("some", ir.load(FIRST_PLAYER_COLUMN)))):
        is_in_the_game = op("in", marker("event", GAME), ir.load(CONTEXT_COLUMN))
        with w.when(ir.both(op("<", me, w.tables.players), is_in_the_game)):
            w.store(FIRST_PLAYER_COLUMN, me)


def _end_inner_phases(w: Lowerer, cut_short: ir.Expr, context: ir.Expr) -> None:
    """Run what was delayed to the end of the phases that `end` came out of, the innermost first."""
    if phases := dict.fromkeys(
        delayed.scope for delayed in w.model.delays if delayed.scope != "turn" and not delayed.at_start
    ):
        with w.each(op(list_functions.backwards, cut_short)) as entry, w.when(op("not", op("in", entry, context))):
            for phase in phases:
                with w.when(op("==", entry, marker("event", phase))):
                    _run_delayed(w, phase, ir.ZERO)


def _run_delayed(w: Lowerer, scope: str, left_waiting: ir.Expr) -> None:
    if _delays(w, scope):
        name, write = f"delayed in {scope}", partial(_write_delayed, scope=scope)
        w.call(w.unit.function(name, name, w.span, [vt.INT, vt.NOTHING], write), left_waiting)


def _write_delayed(w: Lowerer, scope: str) -> None:
    (left_waiting,), waiting = w.function.parameters, _waiting_for(w, scope)
    with w.loop():
        due = op("-", op("length", ir.load(waiting)), left_waiting)
        batch = w.let(op(list_functions.last_few, ir.load(waiting), due))
        w.leave_if(op("empty", batch))
        w.store(waiting, op(list_functions.first_few, ir.load(waiting), left_waiting))
        _run_each(w, batch, _delays(w, scope))


def _run_each(w: Lowerer, entries: ir.Expr, delays: dict[int, typed_ast.Delay]) -> None:
    """In the order in which they were delayed."""

    def arm(delayed: typed_ast.Delay) -> None:
        block, is_forgiven = w.outlined(delayed, delayed.body), w.model.forgives_delays
        variables = ir.Cast(ir.record(*block.parameters).type, (ir.field(entry, 2),))
        operands = [ir.field(variables, position) for position in range(len(block.parameters))]
        is_due = ir.can_finish(ir.field(entry, 1), block, *operands) if is_forgiven else ir.TRUE
        with w.when(is_due), w.no_fail(is_forgiven):
            w.call(block, *operands)

    with w.each(entries) as entry:
        w.switch(w.let(ir.field(entry, 0)), {number: partial(arm, delayed) for number, delayed in delays.items()})
