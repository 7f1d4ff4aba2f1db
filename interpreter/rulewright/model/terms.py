"""The checked tree: every name resolved, every conversion spelled out, and the acting player explicit."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from rulewright.diagnostics import Span
from rulewright.immutable import immutable
from rulewright.model.declarations import Attribute, Component, Event, Field, Kind, Routine, Variable
from rulewright.model.types import Type
from rulewright.runtime.builtins import Builtin


@immutable(eq=False)
class Term:
    span: Span
    type: Type


def moved(term: Term, span: Span) -> Term:
    return replace(term, span=span)


@immutable(eq=False)
class Constant(Term):
    value: Any


@immutable(eq=False)
class Local(Term):
    variable: Variable


@immutable(eq=False)
class Member(Term):
    """The value of a piece of state or a counter, or a zone or board itself."""

    attribute: Attribute
    holder: Term | None
    key: Term | None = None


@immutable(eq=False)
class Printed(Term):
    field: Field
    subject: Term


@immutable(eq=False)
class Contents(Term):
    place: Term


@immutable(eq=False)
class Box(Term):
    pass


@immutable(eq=False)
class Every(Term):
    kind: Kind


@immutable(eq=False)
class Copy(Term):
    """The only copy of a component, or the one that started as this player's."""

    component: Component
    player: Term


@immutable(eq=False)
class IsA(Term):
    subject: Term
    what: Kind | Component


@immutable(eq=False)
class Narrow(Term):
    """A piece or cell, or a list of them, as one of a narrower type. If it is not, that is a fault, or else none."""

    subject: Term
    or_none: bool = False


@immutable(eq=False)
class IfSome(Term):
    """The result, with the variable set to the subject; none, or an empty list, when the subject is none."""

    variable: Variable
    subject: Term
    result: Term


@immutable(eq=False)
class Pack(Term):
    """A list, a record, or the parts of a text."""

    items: tuple[Term, ...]


@immutable(eq=False)
class Part(Term):
    record: Term
    position: int


@immutable(eq=False)
class Operator(Term):
    operator: str
    operands: tuple[Term, ...]


@immutable(eq=False)
class Primitive(Term):
    """An operation without a name in the language. Its function's parameters are read as a built-in's are."""

    function: Callable[..., Any]
    arguments: tuple[Term, ...]


@immutable(eq=False)
class Apply(Term):
    builtin: Builtin
    me: Term | None
    arguments: tuple[Term, ...]


@immutable(eq=False)
class Call(Term):
    routine: Routine
    me: Term
    arguments: tuple[Term, ...]


@immutable(eq=False)
class Query(Term):
    variable: Variable
    source: Term
    condition: Term | None
    result: Term | None


@immutable(eq=False)
class Lambda(Term):
    variable: Variable
    result: Term


@immutable(eq=False)
class Possible(Term):
    me: Term
    block: Block


@immutable(eq=False)
class During(Term):
    event: str


@immutable(eq=False)
class Statement:
    span: Span


Block = tuple[Statement, ...]


@immutable(eq=False)
class Let(Statement):
    """Sets a variable, for the first time or again."""

    variable: Variable
    value: Term


@immutable(eq=False)
class Store(Statement):
    target: Member | Apply
    value: Term


@immutable(eq=False)
class Perform(Statement):
    call: Call
    into: Variable | None = None


@immutable(eq=False)
class Do(Statement):
    verb: Builtin
    me: Term
    arguments: tuple[Term, ...]


@immutable(eq=False)
class Announced(Statement):
    """A verb that is an event, whose argument is the verb's first."""

    event: Event
    action: Do


@immutable(eq=False)
class Choose(Statement):
    me: Term
    options: Query
    prompt: Term
    manner: str = ""
    hooked: Hooked | None = None
    declinable: bool = False


@immutable(eq=False)
class May(Statement):
    me: Term
    question: Term | Choose
    then: Block
    otherwise: Block
    refusal: Term | None = None


@immutable(eq=False)
class Require(Statement):
    condition: Term
    reason: Term | None


@immutable(eq=False)
class Return(Statement):
    value: Term | None


@immutable(eq=False)
class End(Statement):
    scope: str


@immutable(eq=False)
class Stop(Statement):
    pass


@immutable(eq=False)
class Hooked:
    """One place at which an event happens: for whom, and with which variables as its arguments."""

    event: Event
    me: Term
    arguments: tuple[Variable, ...]


@immutable(eq=False)
class Step(Statement):
    hooked: Hooked
    body: Block
    result: Variable | None


@immutable(eq=False)
class Modify(Statement):
    hooked: Hooked
    amount: Variable


@immutable(eq=False)
class If(Statement):
    condition: Term
    then: Block
    otherwise: Block


@immutable(eq=False)
class For(Statement):
    items: Query
    body: Block


@immutable(eq=False)
class ForInAnyOrder(For):
    me: Term
    prompt: Term


@immutable(eq=False)
class While(Statement):
    condition: Term
    body: Block


@immutable(eq=False)
class Repeat(Statement):
    times: Term
    body: Block


@immutable(eq=False)
class Branch:
    id: str
    label: Term
    optional: bool
    condition: Term | None
    body: Block


@immutable(eq=False)
class Branches(Statement):
    me: Term
    bounds: tuple[Term, Term] | None
    """The fewest and the most of the branches that are not optional; None for all of them."""
    prompt: Term
    branches: tuple[Branch, ...]


@immutable(eq=False)
class Best(Statement):
    me: Term
    formula: Term
    body: Block


@immutable(eq=False)
class NewGame(Statement):
    """Between the games of a campaign, puts all that it does not keep back as it was at the start."""


@immutable(eq=False)
class Delay(Statement):
    me: Term
    scope: str
    body: Block


@immutable(eq=False)
class Act(Statement):
    """Offers one of `main`, and any number of `free` before it. With no `main`, it is a window."""

    me: Term
    main: tuple[str, ...]
    free: tuple[str, ...]
    prompt: Term | None = None


@immutable(eq=False)
class Move(Statement):
    """A stretch of play beyond which no trial looks."""

    body: Block
    stands_for_a_turn: bool = False
    """As a scenario's `run` does: `end turn` ends it, and what waits for the end of the turn then runs."""


@immutable(eq=False)
class Turns(Statement):
    turn: Routine
    order: Term
    """The players of one lap, worked out again for each."""
    laps: Term | None
    until: Term | None
    passing: str
    """Empty, `for_good` or `in_a_row`."""


@immutable(eq=False)
class Dispatch(Statement):
    """Runs a piece's own version of an effect or formula field, with the arguments of the routine that this is in."""

    field: Field
