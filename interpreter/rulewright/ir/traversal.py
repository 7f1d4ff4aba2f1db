"""Walks through the nodes of the IR."""

from collections.abc import Iterable, Iterator
from typing import Any

from rulewright.ir import ops as n

_NESTING = {n.If, n.Loop, n.ForEach, n.NoFail, n.Fail, n.Ask, n.Define}
"""The statements that have others inside them."""


def bodies_of(statement: n.Stmt) -> list[n.Body]:
    """The blocks that run as part of a statement. Thunks, and the reason for a dead end, run apart from it."""
    if type(statement) not in _NESTING:
        return []
    if isinstance(statement, n.If):
        return [statement.body, statement.otherwise]
    return [statement.body] if isinstance(statement, (n.Loop, n.ForEach, n.NoFail)) else []


def thunks_of(statement: n.Stmt) -> Iterable[n.Thunk]:
    if isinstance(statement, n.Ask):
        return statement.thunks.values()
    return (statement.thunk,) if isinstance(statement, n.Define) else ()


def target_of(statement: n.Stmt) -> n.Var | None:
    return getattr(statement, "target", None)


def operands_of(statement: n.Stmt) -> tuple[n.Expr, ...]:
    if isinstance(statement, n.Store):
        return statement.index, statement.value
    if isinstance(statement, n.Call):
        return statement.operands
    value: n.Expr | None = getattr(statement, "value", None)
    return (value,) if value else ()


def with_operands(expression: n.Expr, operands: tuple[n.Expr, ...]) -> n.Expr:
    """A copy of a compound expression."""
    sort: type = type(expression)
    details = [getattr(expression, name) for name in expression.__match_args__[2:]]
    copy: n.Expr = sort(expression.type, operands, *details)
    return copy


def statements_in(body: n.Body) -> Iterator[n.Stmt]:
    """Every statement at any depth, those of thunks and reasons included."""
    pending = list(body)
    while pending:
        yield (statement := pending.pop())
        if type(statement) in _NESTING:
            pending += getattr(statement, "body", ())
            pending += getattr(statement, "otherwise", ())
            for thunk in thunks_of(statement):
                pending += thunk.body


def parts_of(*expressions: n.Expr) -> Iterator[n.Expr]:
    pending = list(expressions)
    while pending:
        yield (expression := pending.pop())
        pending += getattr(expression, "operands", ())


def has_return(statement: n.Stmt) -> bool:
    if type(statement) not in _NESTING:
        return isinstance(statement, n.Return)
    return any(any(map(has_return, body)) for body in bodies_of(statement))


def functions_in(body: n.Body) -> Iterator[n.Function]:
    """Once for each place that calls, tries or starts one."""
    for statement in statements_in(body):
        if isinstance(statement, n.Call):
            yield statement.function
        pending: list[Any] = [*operands_of(statement)]
        while pending:
            if (sort := type(part := pending.pop())) is not n.Var and sort is not n.Const:
                pending += part.operands
                if sort is n.Evaluate or sort is n.CanFinish or sort is n.Closure:
                    yield part.function
