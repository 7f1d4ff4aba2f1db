"""The syntax tree: what the author wrote, with names not yet looked up."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import fields

from rulewright.diagnostics import Span
from rulewright.fast_dataclass import fast_dataclass


@fast_dataclass(eq=False)
class _Expression:
    span: Span


@fast_dataclass(eq=False)
class Literal(_Expression):
    value: int | bool | None


@fast_dataclass(eq=False)
class Text(_Expression):
    """`"Place {token} where?"`: plain parts, and the expressions between them."""

    parts: tuple[str | Expression, ...]


@fast_dataclass(eq=False)
class Name(_Expression):
    id: str


@fast_dataclass(eq=False)
class Field(_Expression):
    subject: Expression
    name: Name


@fast_dataclass(eq=False)
class Call(_Expression):
    callee: Expression
    arguments: tuple[Expression, ...]


@fast_dataclass(eq=False)
class Index(_Expression):
    subject: Expression
    keys: tuple[Expression, ...]


@fast_dataclass(eq=False)
class ListOf(_Expression):
    items: tuple[Expression, ...]


@fast_dataclass(eq=False)
class Unary(_Expression):
    operator: str
    operand: Expression


@fast_dataclass(eq=False)
class Binary(_Expression):
    operator: str
    left: Expression
    right: Expression


@fast_dataclass(eq=False)
class Is(_Expression):
    subject: Expression
    quality: Name


@fast_dataclass(eq=False)
class Conditional(_Expression):
    then: Expression
    condition: Expression
    otherwise: Expression


@fast_dataclass(eq=False)
class Quantity(_Expression):
    amount: Expression
    resource: Expression


@fast_dataclass(eq=False)
class Query(_Expression):
    """`RESULT for NAME in SOURCE where CONDITION`, of which only the source is always there."""

    name: Name | None
    source: Expression
    condition: Expression | None
    result: Expression | None = None


@fast_dataclass(eq=False)
class Possible(_Expression):
    block: Block


@fast_dataclass(eq=False)
class _Statement:
    span: Span


@fast_dataclass(eq=False)
class Let(_Statement):
    name: Name
    value: Expression


@fast_dataclass(eq=False)
class Assign(_Statement):
    target: Expression
    value: Expression


@fast_dataclass(eq=False)
class Run(_Statement):
    """A procedure, action, phase or effect field, or a verb that takes nothing."""

    callee: Expression


@fast_dataclass(eq=False)
class Verb(_Statement):
    name: Name
    subject: Expression
    phrases: tuple[tuple[Name, Expression], ...]
    prompt: Text | None = None


@fast_dataclass(eq=False)
class Choose(_Statement):
    name: Name
    options: Query
    prompt: Text | None
    manner: str
    """Empty, `at random` or `secretly`."""


@fast_dataclass(eq=False)
class Require(_Statement):
    condition: Expression
    reason: Text | None


@fast_dataclass(eq=False)
class Return(_Statement):
    value: Expression | None


@fast_dataclass(eq=False)
class End(_Statement):
    scope: Name


@fast_dataclass(eq=False)
class Stop(_Statement):
    """Leaves the innermost loop."""


@fast_dataclass(eq=False)
class Labelled(_Statement):
    label: Name
    statement: Statement


@fast_dataclass(eq=False)
class If(_Statement):
    condition: Expression | None
    """None for `if possible`."""
    then: Block
    otherwise: Block


@fast_dataclass(eq=False)
class For(_Statement):
    items: Query
    body: Block
    in_any_order: bool = False
    prompt: Text | None = None


@fast_dataclass(eq=False)
class While(_Statement):
    condition: Expression
    body: Block


@fast_dataclass(eq=False)
class Repeat(_Statement):
    times: Expression
    body: Block


@fast_dataclass(eq=False)
class As(_Statement):
    player: Expression
    body: Block


@fast_dataclass(eq=False)
class May(_Statement):
    question: Text | Choose | None
    then: Block
    refusal: Text | None = None
    otherwise: Block = ()


@fast_dataclass(eq=False)
class Branch:
    name: Name
    label: Text | None
    optional: bool
    condition: Expression | None
    body: Block


@fast_dataclass(eq=False)
class Branches(_Statement):
    count: Expression | None
    """How many of the branches to take; None for all of them."""
    prompt: Text | None
    branches: tuple[Branch, ...]


@fast_dataclass(eq=False)
class Best(_Statement):
    formula: Expression
    body: Block


@fast_dataclass(eq=False)
class Delay(_Statement):
    scope: Name
    body: Block


Expression = (
    Literal | Text | Name | Field | Call | Index | ListOf | Unary | Binary | Is | Conditional | Quantity | Query
    | Possible
)  # fmt: skip
Compound = If | For | While | Repeat | As | May | Branches | Best | Delay
"""The statements that have blocks."""
Statement = Let | Assign | Run | Verb | Choose | Require | Return | End | Stop | Labelled | Compound
Block = tuple[Statement, ...]
SyntaxNode = Expression | Statement | Branch


def children(node: SyntaxNode) -> Iterator[SyntaxNode]:
    """The nodes directly inside a node."""
    return _nodes_in(tuple(getattr(node, field.name) for field in fields(node)))


def _nodes_in(value: object) -> Iterator[SyntaxNode]:
    if isinstance(value, tuple):
        yield from (node for item in value for node in _nodes_in(item))
    elif isinstance(value, SyntaxNode):
        yield value


def sets_name(node: SyntaxNode, name: str) -> bool:
    """Whether a statement has `name = ...` in it, at any depth."""
    if isinstance(node, Assign):
        return isinstance(node.target, Name) and node.target.id == name
    return not isinstance(node, Expression) and any(sets_name(child, name) for child in children(node))


def spelled(node: Expression) -> str:
    """A name, or names joined by dots. A span cannot be trusted for this: quotes and escapes shift the text."""
    if isinstance(node, Field):
        return f"{spelled(node.subject)}.{node.name.id}"
    return node.id if isinstance(node, Name) else node.span.text
