"""Lowers the going round of turns."""

from __future__ import annotations

from rulewright.compiler import ir
from rulewright.compiler.writer import Writer
from rulewright.model import typed_ast


def turns(w: Writer, statement: typed_ast.Turns) -> None:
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
