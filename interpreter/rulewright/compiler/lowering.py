"""Lowers routines, and ties the parts of lowering together."""

from contextlib import nullcontext
from functools import partial

from rulewright import ir
from rulewright.compiler import abilities, scopes, triggers
from rulewright.compiler.effects import lower_statement
from rulewright.compiler.formulas import lower_term
from rulewright.compiler.layout import Layout
from rulewright.compiler.lowerer import Lowerer, Unit, marker
from rulewright.compiler.type_mapping import signature_of
from rulewright.model.declarations import Routine


def new_unit(layout: Layout, records_lines: bool, counts_abilities: bool) -> Unit:
    return Unit(layout, lower_term, lower_statement, _lower_routine, records_lines, counts_abilities)


def entry_point(unit: Unit, routine: Routine) -> ir.Function:
    """A routine that the engine calls. If it is a value, the engine needs one, so none is a fault."""
    function, (*parameters, result) = unit.routine(routine), signature_of(routine)
    if routine.role != "value" or result.kind != "maybe":
        return function

    def write(w: Lowerer) -> None:
        w.give_back(ir.invoke(function, *w.function.parameters))

    return unit.function((routine, "entry"), f"{routine.id} entry", routine.span, [*parameters, result.sure], write)


def _lower_routine(w: Lowerer, routine: Routine) -> None:
    """A routine with its hooks. Without any, that is just its body."""
    event, is_scope, operands = routine.event, routine.role in ("phase", "turn"), w.function.parameters
    if event is None or (triggers.is_plain(w, event) and not is_scope):
        _lower_body(w, routine)
        return
    write = partial(_lower_body, routine=routine)
    body = w.unit.function((routine, "body"), f"{routine.id} body", routine.span, signature_of(routine), write)
    if is_scope:
        scopes.scoped(w, routine, operands[0], body)
    elif routine.role == "value":
        amount = w.let(ir.invoke(body, *operands))
        triggers.modify(w, event, operands, amount)
        w.give_back(amount)
    else:
        result = ir.Var(body.result)
        triggers.happen(w, event, operands, lambda: w.assign(result, w.call(body, *operands)), result)
        w.give_back(result)


def _lower_body(w: Lowerer, routine: Routine) -> None:
    w.function.parameters = [w.var(variable) for variable in (routine.me, *routine.parameters)]
    w.function.is_value, w.function.is_quiet = routine.role == "value", routine.is_quiet
    if routine.role == "action":
        abilities.count_stage(w, routine.id, "ran")
    scopes.run_delayed_until(w, routine)
    if routine.gives_back:
        w.result = w.var(routine.gives_back)
    with w.running(marker("quiet")) if routine.is_quiet else nullcontext():
        w.block(routine.body)
    if w.function.result.kind == "maybe":
        w.give_back(w.result)
