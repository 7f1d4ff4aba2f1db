"""Lowers routines, and ties the parts of lowering together."""

from contextlib import nullcontext
from functools import partial

from rulewright.compiler import events, ir, scopes
from rulewright.compiler.effects import lower_statement
from rulewright.compiler.formulas import lower_term
from rulewright.compiler.layout import Layout
from rulewright.compiler.writer import Unit, Writer
from rulewright.model.declarations import Routine
from rulewright.runtime.world import QUIET


def new_unit(layout: Layout, records_lines: bool, counts_abilities: bool) -> Unit:
    return Unit(layout, lower_term, lower_statement, _lower_routine, records_lines, counts_abilities)


def _lower_routine(w: Writer, routine: Routine) -> None:
    """A routine with its hooks. Without any, that is just its body."""
    event, is_scope = routine.event, routine.role in ("phase", "turn")
    if event is None or (events.is_plain(event) and not is_scope):
        _lower_body(w, routine)
        return
    body = w.unit.function((routine, "body"), routine.span, partial(_lower_body, routine=routine))
    operands = w.takes(1 + len(routine.parameters))
    if is_scope:
        scopes.scoped(w, routine, operands[0], body)
    elif routine.role == "value":
        amount = w.let(ir.Invoke(body, tuple(operands)))
        events.modify(w, event, operands, amount)
        w.add(ir.Return, amount)
    else:
        result = ir.Var()
        events.happen(w, event, operands, lambda: w.add(ir.Call, body, tuple(operands), result), result)
        w.add(ir.Return, result)


def _lower_body(w: Writer, routine: Routine) -> None:
    w.function.parameters = [w.var(variable) for variable in (routine.me, *routine.parameters)]
    w.function.is_value = routine.role == "value"
    if routine.role == "action":
        events.count_stage(w, routine.id, "ran")
    if routine.gives_back:
        w.result = w.var(routine.gives_back)
    with w.running(ir.Const(QUIET)) if routine.is_quiet else nullcontext():
        w.block(routine.body)
    w.add(ir.Return, w.result or ir.NONE)
