"""The intermediate form: numbers, tuples, slots, structured control, and calls. It knows neither Python nor cards."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import count
from typing import Any

from rulewright.diagnostics import Span
from rulewright.runtime.signals import Form

_numbers = count()
_LARGEST_TUPLE = 1000


class Expr:
    __slots__ = ()


@dataclass(eq=False, slots=True)
class Const(Expr):
    value: Any


@dataclass(eq=False, slots=True)
class Var(Expr):
    number: int = field(default_factory=lambda: next(_numbers))


@dataclass(eq=False, slots=True)
class Op(Expr):
    """An operator of the language, or `slot`, `item`, `tuple`, `length`, `backwards`, `new list` or `freeze`."""

    operator: str
    operands: tuple[Expr, ...]


@dataclass(eq=False, slots=True)
class Native(Expr):
    """A call into the runtime. The function asks for the world or the machine by its parameters' names."""

    function: Callable[..., Any]
    operands: tuple[Expr, ...]


@dataclass(eq=False, slots=True)
class Invoke(Expr):
    """A call of a function that cannot pause."""

    function: Function
    operands: tuple[Expr, ...]


@dataclass(eq=False, slots=True)
class Probe(Expr):
    """Whether a player, the first operand, could finish the function when it is given the others."""

    function: Function
    operands: tuple[Expr, ...]


@dataclass(eq=False, slots=True)
class Starter(Expr):
    """The function with its operands, for the runtime to start on top of a frame of its own."""

    function: Function
    operands: tuple[Expr, ...]


@dataclass(eq=False, slots=True)
class Stmt:
    span: Span


Body = list[Stmt]


@dataclass(eq=False, slots=True)
class Assign(Stmt):
    target: Var
    value: Expr


@dataclass(eq=False, slots=True)
class Write(Stmt):
    slot: Expr
    value: Expr


@dataclass(eq=False, slots=True)
class Append(Stmt):
    items: Var
    value: Expr


@dataclass(eq=False, slots=True)
class Run(Stmt):
    """A native call made for its effect. It pauses if its function takes a `parent`."""

    value: Native
    can_fail: bool = False


@dataclass(eq=False, slots=True)
class Call(Stmt):
    function: Function
    operands: tuple[Expr, ...]
    target: Var | None = None
    catches: str | None = None


@dataclass(eq=False, slots=True)
class Charge(Stmt):
    value: Expr


@dataclass(eq=False, slots=True)
class If(Stmt):
    value: Expr
    body: Body
    otherwise: Body


@dataclass(eq=False, slots=True)
class Loop(Stmt):
    body: Body


@dataclass(eq=False, slots=True)
class ForEach(Stmt):
    target: Var
    value: Expr
    body: Body


@dataclass(eq=False, slots=True)
class Break(Stmt):
    pass


@dataclass(eq=False, slots=True)
class Continue(Stmt):
    pass


@dataclass(eq=False, slots=True)
class Return(Stmt):
    value: Expr


@dataclass(eq=False, slots=True)
class Fail(Stmt):
    """A dead end. The body and the value work out its reason, and run only if someone wants it."""

    body: Body
    value: Expr


@dataclass(eq=False, slots=True)
class Assured(Stmt):
    """Some way through the body is known to succeed, so a trial need not look for one."""

    body: Body


@dataclass(eq=False, slots=True)
class Boundary(Stmt):
    """The end of a move: a trial that gets here has succeeded."""


@dataclass(eq=False, slots=True)
class Thunk:
    """A body that ends in `Return`, and can read the variables around it."""

    body: Body
    parameter: Var | None = None


@dataclass(eq=False, slots=True)
class Define(Stmt):
    target: Var
    thunk: Thunk


@dataclass(eq=False, slots=True)
class Ask(Stmt):
    """A choice or a draw of chance. Its thunks become the functions of a `Question`, by their keys."""

    target: Var
    value: Expr
    """Who is asked."""
    form: Form
    thunks: dict[str, Thunk]
    can_be_empty: bool = True
    is_chance: bool = False
    traits: dict[str, Any] = field(default_factory=dict)


@dataclass(eq=False)
class Function:
    span: Span
    parameters: list[Var] = field(default_factory=list)
    body: Body = field(default_factory=list)
    is_value: bool = False
    number: int = field(default_factory=lambda: next(_numbers))


NONE, TRUE, FALSE = Const(None), Const(True), Const(False)


def op(operator: str, *operands: Expr) -> Expr:
    return Op(operator, operands)


def native(function: Callable[..., Any], *operands: Expr) -> Native:
    return Native(function, operands)


def plus(offset: int, value: Expr | None) -> Expr:
    if value is None or isinstance(value, Const):
        return Const(offset + (value.value if value else 0))
    return op("+", Const(offset), value)


def slot(index: int | Expr) -> Expr:
    return op("slot", Const(index) if isinstance(index, int) else index)


def item(items: Expr, position: int | Expr) -> Expr:
    return op("item", items, Const(position) if isinstance(position, int) else position)


def table(entries: dict[int, Any]) -> Const:
    """Something to look these numbers up in. A tuple is fastest, but has a place for every smaller number too."""
    size = max(entries, default=-1) + 1
    return Const(tuple([entries.get(number) for number in range(size)]) if size < _LARGEST_TUPLE else entries)


def bodies_of(statement: Stmt) -> list[Body]:
    """The blocks that run as part of a statement. Thunks run apart from it."""
    if isinstance(statement, If):
        return [statement.body, statement.otherwise]
    return [statement.body] if isinstance(statement, Loop | ForEach | Assured) else []


def operands_of(statement: Stmt) -> tuple[Expr, ...]:
    match statement:
        case Write():
            return statement.slot, statement.value
        case Append():
            return statement.items, statement.value
        case Call():
            return statement.operands
    value: Expr | None = getattr(statement, "value", None)
    return (value,) if value else ()


def statements_in(body: Body) -> Iterator[Stmt]:
    """Every statement at any depth, those of thunks and reasons included."""
    pending = list(body)
    while pending:
        statement = pending.pop()
        yield statement
        for inner in bodies_of(statement):
            pending += inner
        if isinstance(statement, Fail):
            pending += statement.body
        elif isinstance(statement, Define):
            pending += statement.thunk.body
        elif isinstance(statement, Ask):
            pending += (inner for thunk in statement.thunks.values() for inner in thunk.body)


def has_return(statement: Stmt) -> bool:
    return isinstance(statement, Return) or any(has_return(inner) for body in bodies_of(statement) for inner in body)


def functions_in(body: Body) -> Iterator[Function]:
    """Once for each place that calls, tries or starts one."""
    for statement in statements_in(body):
        if isinstance(statement, Call):
            yield statement.function
        for part in parts_of(*operands_of(statement)):
            if isinstance(part, Invoke | Probe | Starter):
                yield part.function


def parts_of(*expressions: Expr) -> Iterator[Expr]:
    pending = list(expressions)
    while pending:
        expression = pending.pop()
        yield expression
        pending += getattr(expression, "operands", ())
