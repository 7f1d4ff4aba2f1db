"""Lowers a phase's turns: whose turn comes next, and when they are over."""

from rulewright import ir
from rulewright.compiler.lowerer import Lowerer
from rulewright.ir import op
from rulewright.ir import value_types as vt
from rulewright.model import typed_ast


def turns(w: Lowerer, statement: typed_ast.Turns) -> None:
    passing, turn, passed = statement.passing, w.unit.routine(statement.turn), w.tables.column("passed")
    laps = w.let(w.value(statement.laps), vt.INT) if statement.laps else None
    if laps:
        laps.counts = statement.span
    is_over, in_a_row = w.let(ir.FALSE), w.let(ir.list_(), vt.list_of(vt.INT))
    for seat in w.layout.holders("player") if passing else ():
        w.store(passed, ir.FALSE, seat)

    def end_if(condition: ir.Expr) -> None:
        with w.when(condition):
            w.assign(is_over, ir.TRUE)
            w.add(ir.Break)

    with w.loop():
        if laps:
            w.leave_if(op("<=", laps, 0))
            w.assign(laps, op("-", laps, 1))
        order = w.let(w.value(statement.order))
        w.leave_if(op("empty", order))
        with w.each(order) as player:
            if passing and not statement.counts_passes:
                end_if(op("empty", op("list -", order, in_a_row)))
            if statement.until:
                end_if(w.value(statement.until))
            if passing == "in_a_row":
                w.store(passed, ir.FALSE, player)
            with w.when(op("not", ir.load(passed, player)) if passing == "for_good" else ir.TRUE):
                w.call(turn, player)
            if passing:
                longer = op("concatenated", in_a_row, ir.list_(player))
                w.assign(in_a_row, ir.select(ir.load(passed, player), longer, ir.list_()))
            if passing and statement.counts_passes:
                end_if(op(">=", op("length", in_a_row), op("length", order)))
        w.leave_if(is_over)
