"""Lowers blocks that run later or elsewhere: a block as an argument, and the plans of `simultaneously`.

Such a block is a value: its number, and the variables that it reads, boxed. One function runs them all by number.
"""

from functools import partial

from rulewright import ir
from rulewright.compiler import triggers
from rulewright.compiler.lowerer import Lowerer
from rulewright.compiler.type_mapping import ir_type
from rulewright.ir import op
from rulewright.ir import value_types as vt
from rulewright.model import typed_ast, types

_EFFECT = ir_type(types.EFFECT)


def run_effect(w: Lowerer, me: ir.Expr, effect: ir.Expr) -> None:
    w.call(w.unit.function("effect", "block", w.span, [vt.INT, _EFFECT, vt.NOTHING], _write_dispatch), me, effect)


def _write_dispatch(w: Lowerer) -> None:
    me, effect = w.function.parameters

    def arm(value: typed_ast.EffectValue) -> None:
        block, number, captured = w.closure_of(value)
        box = ir.Cast(w.tables.boxed[number], (ir.field(effect, 1),))
        w.call(block, *(ir.field(box, captured.index(one)) if one in captured else me for one in block.parameters))

    arms = {w.unit.box_number(value): partial(arm, value) for value in w.model.effect_values}
    w.switch(w.let(ir.field(effect, 0)), dict(arms))


def simultaneous(w: Lowerer, statement: typed_ast.Simultaneous) -> None:
    """A player's choices are legal if their plans could be carried out on the table as it is."""
    run = w.unit.function("plans", "plans", w.span, [vt.PLANS, vt.NOTHING], _write_plans)
    plans, players = w.let(ir.list_(), vt.PLANS), w.let(w.value(statement.players))
    w.store(w.layout.opening_choosers(), players)
    with w.each(players) as player:
        w.add(ir.EndOfMove)
        me = w.set(statement.variable, ir.coerced(player, vt.INT))
        w.planner = me, (own := w.let(ir.list_(), vt.PLANS))
        w.block(statement.body)
        w.planner = None
        with w.when(op("not", ir.can_finish(me, run, own))):
            w.fail(lambda: ir.phrase("What follows from it could not be done."))
        w.extend(plans, own)
    w.add(ir.EndOfMove)

    def reveal() -> None:
        with w.each(plans) as plan:
            run_effect(w, ir.field(plan, 0), ir.field(plan, 1))
            w.add(ir.EndOfMove)

    triggers.at_once(w, reveal)


def plan(w: Lowerer, statement: typed_ast.Plan) -> None:
    assert w.planner is not None
    me, own = w.planner
    w.extend(own, ir.list_(ir.record(me, w.value(statement.effect))))


def _write_plans(w: Lowerer) -> None:
    with w.each(w.function.parameters[0]) as plan:
        run_effect(w, ir.field(plan, 0), ir.field(plan, 1))
