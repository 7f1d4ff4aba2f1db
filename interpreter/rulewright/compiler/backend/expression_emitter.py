"""The IR's expressions as Python's.

In the generated code, `S` is the slots, `M` the machine, `K` the frame to return to and `F` the chunk's own frame.
"""

import ast
from collections.abc import Sequence
from functools import partial
from itertools import count
from typing import assert_never

from rulewright import ir
from rulewright.compiler.backend.intrinsics import TemplateUse, template_of
from rulewright.compiler.backend.syntax_trees import LOAD, NodeMaker
from rulewright.ir.primitives import Primitive
from rulewright.runtime.control import returning
from rulewright.runtime.search import can_finish
from rulewright.runtime.static_tables import StaticTables
from rulewright.values.memo_table import MemoTable


def name_of(function: ir.Function) -> str:
    return f"f{function.number}"


class ExpressionEmitter(NodeMaker):
    def __init__(self, tables: StaticTables) -> None:
        super().__init__()
        self.tables = tables
        self._memos: dict[Primitive, MemoTable] = {}
        self._expansions = count()

    def expression(self, e: ir.Expr) -> ast.expr:
        match e:
            case ir.Var():
                return self.name(f"v{e.number}")
            case ir.Const():
                return self.constant(e.value)
            case ir.Op():
                return self.primitive(e.primitive, self.expressions(e.operands))
            case ir.Load():
                return self.item(self.name("S"), self.slot(e.column, e.operands[0]))
            case ir.Build():
                return self.node(ast.List if e.type.kind == "buffer" else ast.Tuple, self.expressions(e.operands), LOAD)
            case ir.GetField():
                return self.item(self.expression(e.operands[0]), self.constant(e.position))
            case ir.Phrase():
                shown = iter(self.expressions(e.operands))
                parts = [self.constant(part if isinstance(part, str) else part[0]) for part in e.parts]
                pairs = zip(e.parts, parts, strict=True)
                return self.pack(
                    [one if isinstance(part, str) else self.pack([one, next(shown)]) for part, one in pairs]
                )
            case ir.Select():
                return self.node(ast.IfExp, *self.expressions(e.operands))
            case ir.Cast():
                return self.expression(e.operands[0])
            case ir.Evaluate():
                return self.invoke(e.function, e.operands)
            case ir.Closure():
                return self.closure(e.function, e.operands)
            case ir.CanFinish(operands=(player, *operands)) if e.function.can_fail:
                block = self.closure(e.function, operands)
                return self.call(self.constant(can_finish), self.name("M"), self.expression(player), block)
            case ir.CanFinish():
                return self.constant(True)
            case _:
                assert_never(e)

    def expressions(self, operands: Sequence[ir.Expr]) -> list[ast.expr]:
        return [*map(self.expression, operands)]

    def slot(self, column: ir.Column, index: ir.Expr) -> ast.expr:
        if isinstance(index, ir.Const):
            return self.constant(column.base + index.value)
        return self.expression(ir.op("+", column.base, index) if column.base else index)

    def invoke(self, function: ir.Function, operands: Sequence[ir.Expr], *parent: ast.expr) -> ast.expr:
        head = (self.name("S"), self.name("M"), *parent)
        return self.call(self.name(name_of(function)), *head, *self.expressions(operands))

    def closure(self, function: ir.Function, operands: Sequence[ir.Expr]) -> ast.expr:
        """A `Run` that starts the function on top of the frame `P`."""
        if function.can_pause:
            start = self.invoke(function, operands, self.name("P"))
        else:
            start = self.call(self.constant(returning), self.name("M"), self.invoke(function, operands), self.name("P"))
        return self.node(ast.Lambda, self.arguments(["S", "M", "P", "A"]), start)

    def primitive(self, primitive: Primitive, operands: list[ast.expr]) -> ast.expr:
        if primitive.is_memoised:
            key = operands[0] if len(operands) == 1 else self.pack(operands)
            return self.item(self.constant(self._memo_of(primitive, len(operands))), key)
        if primitive.access != "nothing":
            operands = [self.name("M") if primitive.access == "state" else self.constant(self.tables), *operands]
        template = template_of(primitive)
        if template is None or not all(map(template.can_take, template.parameters, operands)):
            return self.call(self.constant(primitive.implementation), *operands)
        given, suffix = dict(zip(template.parameters, operands, strict=True)), f"_{next(self._expansions)}"
        expansion = TemplateUse(template, given, {"tables": self.tables}, suffix, self.constant, self.position)
        expanded: ast.expr = expansion.copy(template.body)
        return expanded

    def _memo_of(self, primitive: Primitive, operands: int) -> MemoTable:
        if primitive not in self._memos:
            function = partial(primitive.implementation, *[self.tables] * (primitive.access == "tables"))
            self._memos[primitive] = MemoTable(function if operands == 1 else lambda key: function(*key))
        return self._memos[primitive]
