"""The checked tree: every name resolved, every conversion spelled out, and the acting player explicit."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from rulewright.diagnostics import Span
from rulewright.model.declarations import Attribute, Component, Event, Field, Kind, Routine, Variable
from rulewright.model.types import Type
from rulewright.runtime.builtins import Builtin


@dataclass(frozen=True, eq=False)
class Term:
    span: Span
    type: Type


def moved(term: Term, span: Span) -> Term:
    return replace(term, span=span)


@dataclass(frozen=True, eq=False)
class Constant(Term):
    value: Any


@dataclass(frozen=True, eq=False)
class Local(Term):
    variable: Variable


@dataclass(frozen=True, eq=False)
class Member(Term):
    """The value of a piece of state or a counter, or a zone or board itself."""

    attribute: Attribute
    holder: Term | None
    key: Term | None = None


@dataclass(frozen=True, eq=False)
class Printed(Term):
    field: Field
    subject: Term


@dataclass(frozen=True, eq=False)
class Contents(Term):
    place: Term


@dataclass(frozen=True, eq=False)
class Box(Term):
    pass


@dataclass(frozen=True, eq=False)
class Every(Term):
    kind: Kind


@dataclass(frozen=True, eq=False)
class Copy(Term):
    """The only copy of a component, or the one that started as this player's."""

    component: Component
    player: Term


@dataclass(frozen=True, eq=False)
class IsA(Term):
    subject: Term
    what: Kind | Component


@dataclass(frozen=True, eq=False)
class Narrow(Term):
    """A piece or cell, or a list of them, as one of a narrower type. If it is not, that is a fault, or else none."""

    subject: Term
    or_none: bool = False


@dataclass(frozen=True, eq=False)
class IfSome(Term):
    """The result, with the variable set to the subject; none, or an empty list, when the subject is none."""

    variable: Variable
    subject: Term
    result: Term


@dataclass(frozen=True, eq=False)
class Pack(Term):
    """A list, a record, or the parts of a text."""

    items: tuple[Term, ...]


@dataclass(frozen=True, eq=False)
class Part(Term):
    record: Term
    position: int


@dataclass(frozen=True, eq=False)
class Operator(Term):
    operator: str
    operands: tuple[Term, ...]


@dataclass(frozen=True, eq=False)
class Primitive(Term):
    """An operation without a name in the language. Its function's parameters are read as a built-in's are."""

    function: Callable[..., Any]
    arguments: tuple[Term, ...]


@dataclass(frozen=True, eq=False)
class Apply(Term):
    builtin: Builtin
    me: Term | None
    arguments: tuple[Term, ...]


@dataclass(frozen=True, eq=False)
class Call(Term):
    routine: Routine
    me: Term
    arguments: tuple[Term, ...]


@dataclass(frozen=True, eq=False)
class Query(Term):
    variable: Variable
    source: Term
    condition: Term | None
    result: Term | None


@dataclass(frozen=True, eq=False)
class Lambda(Term):
    variable: Variable
    result: Term


@dataclass(frozen=True, eq=False)
class Possible(Term):
    me: Term
    block: Block


@dataclass(frozen=True, eq=False)
class During(Term):
    event: str


@dataclass(frozen=True, eq=False)
class Statement:
    span: Span


Block = tuple[Statement, ...]


@dataclass(frozen=True, eq=False)
class Let(Statement):
    """Sets a variable, for the first time or again."""

    variable: Variable
    value: Term


@dataclass(frozen=True, eq=False)
class Store(Statement):
    target: Member | Apply
    value: Term


@dataclass(frozen=True, eq=False)
class Perform(Statement):
    call: Call
    into: Variable | None = None


@dataclass(frozen=True, eq=False)
class Do(Statement):
    verb: Builtin
    me: Term
    arguments: tuple[Term, ...]


@dataclass(frozen=True, eq=False)
class Announced(Statement):
    """A verb that is an event, whose argument is the verb's first."""

    event: Event
    action: Do


@dataclass(frozen=True, eq=False)
class Choose(Statement):
    me: Term
    options: Query
    prompt: Term
    manner: str = ""
    hooked: Hooked | None = None
    declinable: bool = False


@dataclass(frozen=True, eq=False)
class May(Statement):
    me: Term
    question: Term | Choose
    then: Block
    otherwise: Block
    refusal: Term | None = None


@dataclass(frozen=True, eq=False)
class Require(Statement):
    condition: Term
    reason: Term | None


@dataclass(frozen=True, eq=False)
class Return(Statement):
    value: Term | None


@dataclass(frozen=True, eq=False)
class End(Statement):
    scope: str


@dataclass(frozen=True, eq=False)
class Stop(Statement):
    pass


@dataclass(frozen=True, eq=False)
class Hooked:
    """One place at which an event happens: for whom, and with which variables as its arguments."""

    event: Event
    me: Term
    arguments: tuple[Variable, ...]


@dataclass(frozen=True, eq=False)
class Step(Statement):
    hooked: Hooked
    body: Block
    result: Variable | None


@dataclass(frozen=True, eq=False)
class Modify(Statement):
    hooked: Hooked
    amount: Variable


@dataclass(frozen=True, eq=False)
class If(Statement):
    condition: Term
    then: Block
    otherwise: Block


@dataclass(frozen=True, eq=False)
class For(Statement):
    items: Query
    body: Block


@dataclass(frozen=True, eq=False)
class ForInAnyOrder(For):
    me: Term
    prompt: Term


@dataclass(frozen=True, eq=False)
class While(Statement):
    condition: Term
    body: Block


@dataclass(frozen=True, eq=False)
class Repeat(Statement):
    times: Term
    body: Block


@dataclass(frozen=True, eq=False)
class Branch:
    id: str
    label: Term
    optional: bool
    condition: Term | None
    body: Block


@dataclass(frozen=True, eq=False)
class Branches(Statement):
    me: Term
    bounds: tuple[Term, Term] | None
    """The fewest and the most of the branches that are not optional; None for all of them."""
    prompt: Term
    branches: tuple[Branch, ...]


@dataclass(frozen=True, eq=False)
class Best(Statement):
    me: Term
    formula: Term
    body: Block


@dataclass(frozen=True, eq=False)
class NewGame(Statement):
    """Between the games of a campaign, puts all that it does not keep back as it was at the start."""


@dataclass(frozen=True, eq=False)
class Delay(Statement):
    me: Term
    scope: str
    body: Block


@dataclass(frozen=True, eq=False)
class Act(Statement):
    """Offers one of `main`, and any number of `free` before it. With no `main`, it is a window."""

    me: Term
    main: tuple[str, ...]
    free: tuple[str, ...]
    prompt: Term | None = None


@dataclass(frozen=True, eq=False)
class Move(Statement):
    """A stretch of play beyond which no trial looks."""

    body: Block
    stands_for_a_turn: bool = False
    """As a scenario's `run` does: `end turn` ends it, and what waits for the end of the turn then runs."""


@dataclass(frozen=True, eq=False)
class Turns(Statement):
    turn: Routine
    order: Term
    """The players of one lap, worked out again for each."""
    laps: Term | None
    until: Term | None
    passing: str
    """Empty, `for_good` or `in_a_row`."""


@dataclass(frozen=True, eq=False)
class Dispatch(Statement):
    """Runs a piece's own version of an effect or formula field, with the arguments of the routine that this is in."""

    field: Field
