"""Writes `longest_line` on a grid as loops in place, which spares a call for each cell that it tests."""

from __future__ import annotations

from rulewright.compiler import ir
from rulewright.compiler.shortcuts import native
from rulewright.compiler.writer import Writer
from rulewright.model import typed_ast
from rulewright.model.declarations import Board
from rulewright.model.walk import children, parts
from rulewright.runtime.builtins import boards


def fits_in_place(term: typed_ast.Apply) -> bool:
    if term.builtin.implementation is not boards.longest_line:
        return False
    board, test = term.arguments[0].type.declaration, term.arguments[1]
    # The test is written twice, and inside three loops.
    is_plain = not any(isinstance(part, typed_ast.Lambda | typed_ast.Query) for part in parts(*children(test)))
    return is_plain and isinstance(board, Board) and board.geometry.is_grid


def longest_line(w: Writer, term: typed_ast.Apply) -> ir.Expr:
    test = term.arguments[1]
    assert isinstance(test, typed_ast.Lambda)
    start, cell, longest = w.let(w.value(term.arguments[0])), w.var(test.variable), w.let(ir.Const(0))
    axes = w.let(native(w, boards.steps_along_lines, ir.item(ir.Const(w.world.board), start)))
    w.add(ir.Assign, cell, start)
    with w.when(w.value(test.result)):
        with w.each(axes) as axis:
            length = w.let(ir.Const(1))
            with w.each(axis) as step:
                w.add(ir.Assign, cell, ir.item(step, start))
                with w.loop(is_charged=False):
                    w.leave_if(ir.op("not", ir.op("some", cell)))
                    w.leave_if(ir.op("not", w.value(test.result)))
                    w.add(ir.Assign, length, ir.plus(1, length))
                    w.add(ir.Assign, cell, ir.item(step, cell))
            with w.when(ir.op(">", length, longest)):
                w.add(ir.Assign, longest, length)
        w.add(ir.Charge, longest)
    return longest
