"""The syntax tree: what the author wrote, with names not yet looked up."""

from __future__ import annotations

from dataclasses import fields

from rulewright.diagnostics import Span
from rulewright.immutable import immutable


@immutable(eq=False)
class Expression:
    span: Span


@immutable(eq=False)
class Literal(Expression):
    value: int | bool | None


@immutable(eq=False)
class Text(Expression):
    """`"Place {token} where?"`: plain parts, and the expressions between them."""

    parts: tuple[str | Expression, ...]


@immutable(eq=False)
class Name(Expression):
    id: str


@immutable(eq=False)
class Field(Expression):
    subject: Expression
    name: Name


@immutable(eq=False)
class Call(Expression):
    callee: Expression
    arguments: tuple[Expression, ...]


@immutable(eq=False)
class Index(Expression):
    subject: Expression
    keys: tuple[Expression, ...]


@immutable(eq=False)
class ListOf(Expression):
    items: tuple[Expression, ...]


@immutable(eq=False)
class Unary(Expression):
    operator: str
    operand: Expression


@immutable(eq=False)
class Binary(Expression):
    operator: str
    left: Expression
    right: Expression


@immutable(eq=False)
class Is(Expression):
    subject: Expression
    quality: Name


@immutable(eq=False)
class Conditional(Expression):
    then: Expression
    condition: Expression
    otherwise: Expression


@immutable(eq=False)
class Quantity(Expression):
    amount: Expression
    resource: Expression


@immutable(eq=False)
class Query(Expression):
    """`RESULT for NAME in SOURCE where CONDITION`, of which only the source is always there."""

    name: Name | None
    source: Expression
    condition: Expression | None
    result: Expression | None = None


@immutable(eq=False)
class Possible(Expression):
    block: Block


@immutable(eq=False)
class Statement:
    span: Span


Block = tuple[Statement, ...]


@immutable(eq=False)
class Let(Statement):
    name: Name
    value: Expression


@immutable(eq=False)
class Assign(Statement):
    target: Expression
    value: Expression


@immutable(eq=False)
class Run(Statement):
    """A procedure, action, phase or effect field, or a verb that takes nothing."""

    callee: Expression


@immutable(eq=False)
class Verb(Statement):
    name: Name
    subject: Expression
    phrases: tuple[tuple[Name, Expression], ...]
    prompt: Text | None = None


@immutable(eq=False)
class Choose(Statement):
    name: Name
    options: Query
    prompt: Text | None
    manner: str
    """Empty, `at random` or `secretly`."""


@immutable(eq=False)
class Require(Statement):
    condition: Expression
    reason: Text | None


@immutable(eq=False)
class Return(Statement):
    value: Expression | None


@immutable(eq=False)
class End(Statement):
    scope: Name


@immutable(eq=False)
class Stop(Statement):
    pass


@immutable(eq=False)
class Labelled(Statement):
    label: Name
    statement: Statement


@immutable(eq=False)
class If(Statement):
    condition: Expression | None
    """None for `if possible`."""
    then: Block
    otherwise: Block


@immutable(eq=False)
class For(Statement):
    items: Query
    body: Block
    in_any_order: bool = False
    prompt: Text | None = None


@immutable(eq=False)
class While(Statement):
    condition: Expression
    body: Block


@immutable(eq=False)
class Repeat(Statement):
    times: Expression
    body: Block


@immutable(eq=False)
class As(Statement):
    player: Expression
    body: Block


@immutable(eq=False)
class May(Statement):
    question: Text | Choose | None
    then: Block
    refusal: Text | None = None
    otherwise: Block = ()


@immutable(eq=False)
class Branch:
    name: Name
    label: Text | None
    optional: bool
    condition: Expression | None
    body: Block


@immutable(eq=False)
class Branches(Statement):
    count: Expression | None
    """How many of the branches to take; None for all of them."""
    prompt: Text | None
    branches: tuple[Branch, ...]


@immutable(eq=False)
class Best(Statement):
    formula: Expression
    body: Block


@immutable(eq=False)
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
