"""The syntax tree: what the author wrote, with names not yet looked up."""

from __future__ import annotations

from dataclasses import dataclass, fields

from rulewright.diagnostics import Span


@dataclass(frozen=True)
class Expression:
    span: Span


@dataclass(frozen=True)
class Literal(Expression):
    value: int | bool | None


@dataclass(frozen=True)
class Text(Expression):
    """`"Place {token} where?"`: plain parts, and the expressions between them."""

    parts: tuple[str | Expression, ...]


@dataclass(frozen=True)
class Name(Expression):
    id: str


@dataclass(frozen=True)
class Field(Expression):
    subject: Expression
    name: Name


@dataclass(frozen=True)
class Call(Expression):
    callee: Expression
    arguments: tuple[Expression, ...]


@dataclass(frozen=True)
class Index(Expression):
    subject: Expression
    keys: tuple[Expression, ...]


@dataclass(frozen=True)
class ListOf(Expression):
    items: tuple[Expression, ...]


@dataclass(frozen=True)
class Unary(Expression):
    operator: str
    operand: Expression


@dataclass(frozen=True)
class Binary(Expression):
    operator: str
    left: Expression
    right: Expression


@dataclass(frozen=True)
class Is(Expression):
    subject: Expression
    quality: Name


@dataclass(frozen=True)
class Conditional(Expression):
    then: Expression
    condition: Expression
    otherwise: Expression


@dataclass(frozen=True)
class Quantity(Expression):
    amount: Expression
    resource: Expression


@dataclass(frozen=True)
class Query(Expression):
    """`RESULT for NAME in SOURCE where CONDITION`, of which only the source is always there."""

    name: Name | None
    source: Expression
    condition: Expression | None
    result: Expression | None = None


@dataclass(frozen=True)
class Possible(Expression):
    block: Block


@dataclass(frozen=True)
class Statement:
    span: Span


Block = tuple[Statement, ...]


@dataclass(frozen=True)
class Let(Statement):
    name: Name
    value: Expression


@dataclass(frozen=True)
class Assign(Statement):
    target: Expression
    value: Expression


@dataclass(frozen=True)
class Run(Statement):
    """A procedure, action, phase or effect field, or a verb that takes nothing."""

    callee: Expression


@dataclass(frozen=True)
class Verb(Statement):
    name: Name
    subject: Expression
    phrases: tuple[tuple[Name, Expression], ...]
    prompt: Text | None = None


@dataclass(frozen=True)
class Choose(Statement):
    name: Name
    options: Query
    prompt: Text | None
    manner: str
    """Empty, `at random` or `secretly`."""


@dataclass(frozen=True)
class Require(Statement):
    condition: Expression
    reason: Text | None


@dataclass(frozen=True)
class Return(Statement):
    value: Expression | None


@dataclass(frozen=True)
class End(Statement):
    scope: Name


@dataclass(frozen=True)
class Stop(Statement):
    pass


@dataclass(frozen=True)
class Labelled(Statement):
    label: Name
    statement: Statement


@dataclass(frozen=True)
class If(Statement):
    condition: Expression | None
    """None for `if possible`."""
    then: Block
    otherwise: Block


@dataclass(frozen=True)
class For(Statement):
    items: Query
    body: Block
    in_any_order: bool = False
    prompt: Text | None = None


@dataclass(frozen=True)
class While(Statement):
    condition: Expression
    body: Block


@dataclass(frozen=True)
class Repeat(Statement):
    times: Expression
    body: Block


@dataclass(frozen=True)
class As(Statement):
    player: Expression
    body: Block


@dataclass(frozen=True)
class May(Statement):
    question: Text | Choose | None
    then: Block
    refusal: Text | None = None
    otherwise: Block = ()


@dataclass(frozen=True)
class Branch:
    name: Name
    label: Text | None
    optional: bool
    condition: Expression | None
    body: Block


@dataclass(frozen=True)
class Branches(Statement):
    count: Expression | None
    """How many of the branches to take; None for all of them."""
    prompt: Text | None
    branches: tuple[Branch, ...]


@dataclass(frozen=True)
class Best(Statement):
    formula: Expression
    body: Block


@dataclass(frozen=True)
class Delay(Statement):
    scope: Name
    body: Block


def sets_name(part: object, name: str) -> bool:
    """Whether a statement or a block has `name = ...` in it, at any depth."""
    if isinstance(part, Assign):
        return isinstance(part.target, Name) and part.target.id == name
    if isinstance(part, Statement | Branch):
        part = tuple(getattr(part, field.name) for field in fields(part))
    return isinstance(part, tuple) and any(sets_name(inner, name) for inner in part)


def spelled(node: Expression) -> str:
    """A name, or names joined by dots. A span cannot be trusted for this: quotes and escapes shift the text."""
    if isinstance(node, Field):
        return f"{spelled(node.subject)}.{node.name.id}"
    return node.id if isinstance(node, Name) else node.span.text
