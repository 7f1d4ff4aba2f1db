"""Walks through the nodes of the IR."""

from collections.abc import Iterable, Iterator

from rulewright.ir import ops as n


def bodies_of(statement: n.Stmt) -> list[n.Body]:
    """The blocks that run as part of a statement. Thunks, and the reason for a dead end, run apart from it."""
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
    inner = (inner for body in bodies_of(statement) for inner in body)
    return isinstance(statement, n.Return) or any(map(has_return, inner))


def functions_in(body: n.Body) -> Iterator[n.Function]:
    """Once for each place that calls, tries or starts one."""
    for statement in statements_in(body):
        if isinstance(statement, n.Call):
            yield statement.function
        for part in parts_of(*operands_of(statement)):
            if isinstance(part, (n.Evaluate, n.CanFinish, n.Closure)):
                yield part.function
