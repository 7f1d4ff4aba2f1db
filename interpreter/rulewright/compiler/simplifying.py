"""Tidies a function: works out what is constant, drops copies of variables, and drops what nothing reads."""

from collections import Counter
from contextlib import suppress
from typing import Any

from rulewright import ir
from rulewright.runtime.static_tables import StaticTables
from rulewright.values.faults import Fault

Aliases = dict[ir.Var, ir.Expr]

_SHORT_EXPRESSION = 30
_LEAVING = (ir.Return, ir.Unwind, ir.Fail, ir.Break, ir.Continue)


def simplify(function: ir.Function, tables: StaticTables) -> None:
    simplifier = _Simplifier(function, tables)
    function.body = simplifier.body(function.body, {})
    _drop_unread(function.body, simplifier.read)


class _Simplifier:
    def __init__(self, function: ir.Function, tables: StaticTables) -> None:
        self.tables = tables
        statements = list(ir.statements_in(function.body))
        given = [thunk.parameter for statement in statements for thunk in ir.thunks_of(statement)]
        self.times_set = Counter([*function.parameters, *map(ir.target_of, statements), *given])
        self.read: Counter[ir.Expr] = Counter()

    def body(self, body: ir.Body, outer: Aliases) -> ir.Body:
        aliases, simplified, pending = dict(outer), [], body[::-1]
        while pending:
            statement = pending.pop()
            self.operands(statement, aliases)
            match statement:
                case ir.Assign(target=target, value=value) if self.times_set[target] == 1:
                    if isinstance(value, ir.Const) or (isinstance(value, ir.Var) and self.times_set[value] == 1):
                        aliases[target] = value
                case ir.If(value=ir.Const(value=holds)):
                    pending += reversed(statement.body if holds else statement.otherwise)
                    continue
                case ir.If():
                    statement.body = self.body(statement.body, aliases)
                    statement.otherwise = self.body(statement.otherwise, aliases)
                case ir.Loop() | ir.ForEach() | ir.NoFail() | ir.Fail():
                    statement.body = self.body(statement.body, aliases)
            for thunk in ir.thunks_of(statement):
                thunk.body = self.body(thunk.body, aliases)
            simplified.append(statement)
            if isinstance(statement, _LEAVING):
                break
        return simplified

    def operands(self, statement: Any, aliases: Aliases) -> None:
        if isinstance(statement, ir.Call):
            statement.operands = tuple([self.value(operand, aliases) for operand in statement.operands])
        elif isinstance(statement, ir.Store):
            statement.index = self.value(statement.index, aliases)
        if hasattr(statement, "value"):
            statement.value = self.value(statement.value, aliases)

    def value(self, value: ir.Expr, aliases: Aliases) -> ir.Expr:
        if isinstance(value, ir.Var):
            value = aliases.get(value, value)
            self.read[value] += 1
        if isinstance(value, (ir.Var, ir.Const)):
            return value
        if isinstance(value, ir.Select):
            test, then, otherwise = value.operands
            if isinstance(test := self.value(test, aliases), ir.Const):
                return self.value(then if test.value else otherwise, aliases)
            operands: tuple[ir.Expr, ...] = test, self.value(then, aliases), self.value(otherwise, aliases)
        else:
            operands = tuple([self.value(operand, aliases) for operand in value.operands])
        if (
            isinstance(value, ir.Evaluate)
            and all(map(_is_simple, operands))
            and (result := _sure_result(value.function))
        ):
            return self.value(result, dict(zip(value.function.parameters, operands, strict=True)))
        return self.folded(value if operands == value.operands else ir.with_operands(value, operands))

    def folded(self, value: ir.Expr) -> ir.Expr:
        operands: tuple[ir.Expr, ...] = getattr(value, "operands", ())
        known = [operand.value for operand in operands if isinstance(operand, ir.Const)]
        is_known = len(known) == len(operands)
        match value:
            case ir.Op(primitive=primitive) if is_known and primitive.can_be_folded:
                with suppress(Fault):  # it is left for play to reach
                    tables = [self.tables] if primitive.access == "tables" else []
                    return ir.const(primitive.implementation(*tables, *known), value.type)
            case ir.Op(primitive=primitive) if primitive.name == "present" and operands[0].type.kind != "maybe":
                return operands[0]
            case ir.Op(primitive=primitive) if primitive.name == "+" and known == [0]:
                other = operands[isinstance(operands[0], ir.Const)]
                return other if other.type is value.type else value
            case ir.Cast() if operands[0].type is value.type:
                return operands[0]
            case ir.Build() if is_known and value.type.kind != "buffer":
                return ir.Const(value.type, tuple(known))
            case ir.GetField() if is_known:
                return ir.const(known[0][value.position], value.type)
        return value


def _sure_result(function: ir.Function) -> ir.Expr | None:
    """What a function gives, if that is one short expression that cannot go wrong, and so needs no line of its own."""
    if not isinstance(first := function.body[0], ir.Return):
        return None
    parts = list(ir.parts_of(first.value))
    is_sure = all(
        part.primitive.is_total if isinstance(part, ir.Op) else not hasattr(part, "function") for part in parts
    )
    return first.value if is_sure and len(parts) <= _SHORT_EXPRESSION else None


def _is_simple(value: ir.Expr) -> bool:
    return isinstance(value, (ir.Var, ir.Const))


def _drop_unread(body: ir.Body, read: Counter[ir.Expr]) -> None:
    kept = []
    for statement in reversed(body):
        match statement:
            case ir.Assign(value=ir.Const() | ir.Var() | ir.Load(operands=(ir.Const(),))) if not read[statement.target]:
                read[statement.value] -= 1
                continue
            case ir.Call(target=ir.Var() as target) if not read[target]:
                statement.target = None
        for inner in ir.bodies_of(statement):
            _drop_unread(inner, read)
        for thunk in ir.thunks_of(statement):
            _drop_unread(thunk.body, read)
        kept.append(statement)
    body[:] = reversed(kept)
