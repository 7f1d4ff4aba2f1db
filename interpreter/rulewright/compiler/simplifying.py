"""Tidies a function: works out what is constant, drops copies of variables, and drops what nothing reads."""

from __future__ import annotations

import operator
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from rulewright.compiler import ir

Aliases = dict[ir.Var, ir.Expr]

_FOLDED: dict[str, Callable[..., Any]] = {
    "+": operator.add, "item": operator.getitem, "length": len, "==": operator.eq, "!=": operator.ne, "<": operator.lt,
    "<=": operator.le, ">": operator.gt, ">=": operator.ge, "not": operator.not_, "empty": operator.not_, "true": bool,
    "some": lambda value: value is not None, "tuple": lambda *items: items,
}  # fmt: skip
_SHORT_EXPRESSION = 30
_LEAVING = (ir.Return, ir.Fail, ir.Break, ir.Continue)


def simplify(function: ir.Function) -> None:
    simplifier = _Simplifier(function)
    function.body = simplifier.body(function.body, {})
    _drop_unread(function.body, simplifier.read)


class _Simplifier:
    def __init__(self, function: ir.Function) -> None:
        self.times_set = Counter(function.parameters)
        for statement in ir.statements_in(function.body):
            self.times_set.update(_variables_set_by(statement))
        self.read: Counter[ir.Var] = Counter()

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
                    statement.value = _as_test(statement.value)
                    statement.body = self.body(statement.body, aliases)
                    statement.otherwise = self.body(statement.otherwise, aliases)
                case ir.Loop() | ir.ForEach() | ir.Assured() | ir.Fail():
                    statement.body = self.body(statement.body, aliases)
                case ir.Define():
                    statement.thunk.body = self.body(statement.thunk.body, aliases)
                case ir.Ask():
                    for thunk in statement.thunks.values():
                        thunk.body = self.body(thunk.body, aliases)
            simplified.append(statement)
            if isinstance(statement, _LEAVING):
                break
        return simplified

    def operands(self, statement: Any, aliases: Aliases) -> None:
        if isinstance(statement, ir.Call):
            statement.operands = tuple([self.value(operand, aliases) for operand in statement.operands])
        elif isinstance(statement, ir.Write):
            statement.slot = self.value(statement.slot, aliases)
        elif isinstance(statement, ir.Append):
            self.read[statement.items] += 1
        if hasattr(statement, "value"):
            statement.value = self.value(statement.value, aliases)

    def value(self, value: Any, aliases: Aliases) -> Any:
        if isinstance(value, ir.Var):
            value = aliases.get(value, value)
            self.read[value] += 1
        if isinstance(value, ir.Var | ir.Const):
            return value
        operands = tuple([self.value(operand, aliases) for operand in value.operands])
        if isinstance(value, ir.Invoke) and all(map(_is_simple, operands)) and (result := _sure_result(value.function)):
            return self.value(result, dict(zip(value.function.parameters, operands, strict=True)))
        return _folded(value.operator, operands) if isinstance(value, ir.Op) else type(value)(value.function, operands)


def _sure_result(function: ir.Function) -> ir.Expr | None:
    """What a function gives, if that is one short expression that cannot go wrong, and so needs no line of its own."""
    if not isinstance(first := function.body[0], ir.Return):
        return None
    parts = list(ir.parts_of(first.value))
    is_sure = all(_is_simple(part) or (isinstance(part, ir.Op) and part.operator not in ("/", "mod")) for part in parts)
    return first.value if is_sure and len(parts) <= _SHORT_EXPRESSION else None


def _variables_set_by(statement: ir.Stmt) -> list[ir.Var]:
    thunks = statement.thunks.values() if isinstance(statement, ir.Ask) else [getattr(statement, "thunk", None)]
    found = (getattr(statement, "target", None), *(thunk.parameter for thunk in thunks if thunk))
    return [variable for variable in found if variable]


def _folded(name: str, operands: tuple[ir.Expr, ...]) -> ir.Expr:
    known = [operand.value for operand in operands if isinstance(operand, ir.Const)]
    if len(known) == len(operands) and name in _FOLDED:
        # A fault is left for play to reach.
        with suppress(Exception):
            return ir.Const(_FOLDED[name](*known))
    match name, operands:
        case "if", (ir.Const(value=holds), then, otherwise):
            return then if holds else otherwise
        case "and" | "or", (ir.Const(value=holds) as first, second):
            return second if bool(holds) == (name == "and") else first
        case "item", (ir.Op(operator="tuple", operands=items), ir.Const(value=at)) if all(map(_is_simple, items)):
            return items[at] if -len(items) <= at < len(items) else ir.Op(name, operands)
    return ir.Op(name, operands)


def _as_test(value: ir.Expr) -> ir.Expr:
    """Where only its truth counts, a value need not be made `true` or `false`."""
    match value:
        case ir.Op(operator="true", operands=(inner,)):
            return _as_test(inner)
        case ir.Op(operator="not" | "and" | "or" | "if"):
            return ir.Op(value.operator, tuple(map(_as_test, value.operands)))
    return value


def _is_simple(value: ir.Expr) -> bool:
    return isinstance(value, ir.Var | ir.Const)


def _drop_unread(body: ir.Body, read: Counter[ir.Var]) -> None:
    kept = []
    for statement in reversed(body):
        match statement:
            case ir.Assign(value=ir.Const() | ir.Var() | ir.Op("slot", (ir.Const(),))) if not read[statement.target]:
                read.subtract([statement.value] if isinstance(statement.value, ir.Var) else [])
                continue
            case ir.Call(target=ir.Var() as target) if not read[target]:
                statement.target = None
        for inner in ir.bodies_of(statement):
            _drop_unread(inner, read)
        for thunk in statement.thunks.values() if isinstance(statement, ir.Ask) else ():
            _drop_unread(thunk.body, read)
        kept.append(statement)
    body[:] = reversed(kept)
