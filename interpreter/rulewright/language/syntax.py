"""The syntax tree: what the author wrote, with names not yet looked up."""

from __future__ import annotations

from collections.abc import Iterator

from rulewright.diagnostics import Span
from rulewright.tree_node import TreeNode


class _Located(TreeNode):
    span: Span


class Literal(_Located):
    value: int | bool | None


class Text(_Located):
    """`"Place {token} where?"`: plain parts, and the expressions between them."""

    parts: tuple[str | Expression, ...]


class Name(_Located):
    id: str


class Dotted(_Located):
    subject: Expression
    name: Name


class Call(_Located):
    callee: Expression
    arguments: tuple[Expression, ...] = ()


class Index(_Located):
    subject: Expression
    keys: tuple[Expression, ...]


class ListOf(_Located):
    items: tuple[Expression, ...] = ()


class Unary(_Located):
    operator: str
    operand: Expression


class Binary(_Located):
    operator: str
    left: Expression
    right: Expression


class Is(_Located):
    subject: Expression
    quality: Name


class Conditional(_Located):
    then: Expression
    condition: Expression
    otherwise: Expression


class Quantity(_Located):
    amount: Expression
    resource: Expression


class Query(_Located):
    """`RESULT for NAME in SOURCE where CONDITION`, of which only the source is always there."""

    name: Name | None
    source: Expression
    condition: Expression | None
    result: Expression | None = None


class Possible(_Located):
    block: Block


class Let(_Located):
    name: Name
    value: Expression


class Assign(_Located):
    target: Expression
    value: Expression


class Invoke(_Located):
    """A procedure, action, phase or effect field, or a verb that takes nothing."""

    callee: Expression
    body: Block = ()
    """The block under a call that ends in a colon, which is its last argument."""


class Verb(_Located):
    name: Name
    subject: Expression
    phrases: tuple[tuple[Name, Expression], ...]
    prompt: Text | None = None


class Choose(_Located):
    name: Name
    options: Query
    prompt: Text | None
    manner: str
    """Empty, `at random` or `secretly`."""
    is_secret: bool = False
    """Also true for `at random secretly`."""
    label: Text | None = None
    """The words for each option."""


class Require(_Located):
    condition: Expression
    reason: Text | None


class Return(_Located):
    value: Expression | None


class End(_Located):
    scope: Name


class Stop(_Located):
    """Leaves the innermost loop."""


class Labelled(_Located):
    label: Name
    statement: Statement


class If(_Located):
    condition: Expression | None
    """None for `if possible`."""
    then: Block
    otherwise: Block = ()


class For(_Located):
    items: Query
    body: Block
    in_any_order: bool = False
    prompt: Text | None = None


class While(_Located):
    condition: Expression
    body: Block


class Repeat(_Located):
    times: Expression
    body: Block


class As(_Located):
    player: Expression
    body: Block


class May(_Located):
    question: Text | Choose | None
    then: Block
    refusal: Text | None = None
    otherwise: Block = ()


class Branch(TreeNode):
    name: Name
    label: Text | None
    optional: bool
    condition: Expression | None
    body: Block


class Branches(_Located):
    count: Expression | None
    """How many of the branches to take; None for all of them."""
    prompt: Text | None
    branches: tuple[Branch, ...]


class Best(_Located):
    formula: Expression
    body: Block


class AtOnce(_Located):
    body: Block


class Moment(TreeNode):
    """`end of turn`, `start of my next round`."""

    event: Name
    is_end: bool
    is_next: bool
    is_mine: bool

    def __str__(self) -> str:
        which = "your next" if self.is_mine else "the next" if self.is_next or not self.is_end else "the"
        return f"the {'end' if self.is_end else 'start'} of {which} {self.event.id.replace('_', ' ').replace('.', ' ')}"


class Delay(_Located):
    moment: Moment
    body: Block


class Until(_Located):
    """An assignment that is undone at a later moment."""

    change: Assign
    moment: Moment


class Simultaneous(_Located):
    players: Expression | None
    body: Block


class Bargain(_Located):
    partner: Name
    offers: Expression | None
    """How many may be made in all."""
    body: Block
    otherwise: Block = ()


Expression = (
    Literal | Text | Name | Dotted | Call | Index | ListOf | Unary | Binary | Is | Conditional | Quantity | Query
    | Possible
)  # fmt: skip
Compound = If | For | While | Repeat | As | May | Branches | Best | AtOnce | Delay | Simultaneous | Bargain
"""The statements that have blocks."""
Statement = Let | Assign | Until | Invoke | Verb | Choose | Require | Return | End | Stop | Labelled | Compound
Block = tuple[Statement, ...]
SyntaxNode = Expression | Statement | Branch


def children(part: SyntaxNode | tuple[object, ...]) -> Iterator[SyntaxNode]:
    """The nodes directly inside a node or a block."""
    for value in part if isinstance(part, tuple) else vars(part).values():
        if isinstance(value, tuple):
            yield from children(value)
        elif isinstance(value, SyntaxNode):
            yield value


def sets_name(part: SyntaxNode | Block, name: str) -> bool:
    """Whether a statement or a block has `name = ...` in it, at any depth."""
    if isinstance(part, Assign):
        return isinstance(part.target, Name) and part.target.id == name
    return not isinstance(part, Expression) and any(sets_name(child, name) for child in children(part))


def spelled(node: Expression) -> str:
    """A name, or names joined by dots. A span cannot be trusted for this: quotes and escapes shift the text."""
    if isinstance(node, Dotted):
        return f"{spelled(node.subject)}.{node.name.id}"
    return node.id if isinstance(node, Name) else node.span.text
