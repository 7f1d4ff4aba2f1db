"""The checked tree: every name resolved, every conversion spelled out, and the acting player explicit."""

from __future__ import annotations

from typing import Any

from rulewright.builtins import Builtin
from rulewright.diagnostics import Span
from rulewright.model.declarations import Attribute, Component, Field, Kind, Routine, RuleEvent, Variable
from rulewright.model.types import NUMBER, TRUTH, Type
from rulewright.tree_node import TreeNode


class _Term(TreeNode):
    span: Span
    type: Type


class Constant(_Term):
    value: Any


class Local(_Term):
    variable: Variable


class Member(_Term):
    """The value of a piece of state or a counter, or a zone or board itself."""

    attribute: Attribute
    holder: Term | None
    key: Term | None = None


class Printed(_Term):
    """A constant field of a piece or a cell."""

    field: Field
    subject: Term


class Contents(_Term):
    """The pieces in a zone or a cell."""

    place: Term


class Box(_Term):
    """The zone of the pieces that are out of the game."""


class Every(_Term):
    kind: Kind


class Copy(_Term):
    """The only copy of a component, or the one that started as this player's."""

    component: Component
    player: Term


class IsA(_Term):
    subject: Term
    what: Kind | Component


class Narrow(_Term):
    """A checked downcast of a piece or a cell. A failed one is a fault, or gives none with `or_none`."""

    subject: Term
    or_none: bool = False


class IfSome(_Term):
    """Optional chaining: `result` with the variable bound to the subject; for no subject, none or an empty list."""

    variable: Variable
    subject: Term
    result: Term


class Tuple(_Term):
    """A list, a record, or the parts of a text."""

    items: tuple[Term, ...]


class RecordField(_Term):
    """One field of a record."""

    record: Term
    position: int


class Operator(_Term):
    """`and`, `or`, `or else`, `if`, or the name of a primitive: most are in `ir/operations.py`."""

    operator: str
    operands: tuple[Term, ...]


class Apply(_Term):
    """A call of a built-in function."""

    builtin: Builtin
    me: Term | None
    arguments: tuple[Term, ...]


class Call(_Term):
    routine: Routine
    me: Term
    arguments: tuple[Term, ...]


class Query(_Term):
    variable: Variable
    source: Term
    condition: Term | None
    result: Term | None


class Lambda(_Term):
    variable: Variable
    result: Term


class Possible(_Term):
    me: Term
    block: Block
    sees_secrets: bool = False
    """It is tried to its end, whatever the player knows, as when both sides of a deal check their own holdings."""


class EffectValue(_Term):
    """A block as a value, with the names that it reads as they are now. `variable` is the player who runs it."""

    variable: Variable
    body: Block


class CauseOf(_Term):
    """What directly caused the event that an ability hears: whether the named event or rule did, or which card."""

    ability: str
    event: str
    name: str | None


class During(_Term):
    event: str


class _Statement(TreeNode):
    span: Span


class Let(_Statement):
    """Sets a variable, for the first time or again."""

    variable: Variable
    value: Term


class Store(_Statement):
    target: Member | Apply
    value: Term


class Perform(_Statement):
    """Runs a procedure, an action or a phase."""

    call: Call
    into: Variable | None = None


class Do(_Statement):
    """Runs a built-in verb."""

    verb: Builtin
    me: Term
    arguments: tuple[Term, ...]


class Announced(_Statement):
    """A verb that abilities can hook. The event's one argument is the verb's first."""

    event: RuleEvent
    action: Do


class Choose(_Statement):
    me: Term
    options: Query
    prompt: Term
    manner: str = ""
    hooked: Hooked | None = None
    declinable: bool = False
    is_secret: bool = False
    label: Term | None = None


class May(_Statement):
    me: Term
    question: Term | Choose
    then: Block
    otherwise: Block
    refusal: Term | None = None


class Require(_Statement):
    condition: Term
    reason: Term | None


class Return(_Statement):
    value: Term | None


class End(_Statement):
    scope: str


class Stop(_Statement):
    """Leaves the innermost loop."""


class Hooked(TreeNode):
    """One place at which an event happens: for whom, and with which variables as its arguments."""

    event: RuleEvent
    me: Term
    arguments: tuple[Variable, ...]


class Labelled(_Statement):
    """A labelled statement, which abilities can hook."""

    hooked: Hooked
    body: Block
    result: Variable | None


class Modify(_Statement):
    """Applies the `modify` hooks of a step to a variable."""

    hooked: Hooked
    amount: Variable


class If(_Statement):
    condition: Term
    then: Block
    otherwise: Block


class For(_Statement):
    items: Query
    body: Block


class ForInAnyOrder(For):
    me: Term
    prompt: Term


class While(_Statement):
    condition: Term
    body: Block


class Repeat(_Statement):
    times: Term
    body: Block


class Branch(TreeNode):
    id: str
    label: Term
    optional: bool
    condition: Term | None
    body: Block


class Branches(_Statement):
    me: Term
    bounds: tuple[Term, Term] | None
    """The fewest and the most of the branches that are not optional; None for all of them."""
    prompt: Term
    branches: tuple[Branch, ...]


class Best(_Statement):
    me: Term
    formula: Term
    body: Block


class NewGame(_Statement):
    """Between the games of a campaign, resets everything but the state listed under `keep`."""


class AtOnce(_Statement):
    """The `after` abilities of its events wait for its end, and hear them if they are active at any point of it."""

    body: Block


class Delay(_Statement):
    me: Term
    scope: str
    body: Block
    at_start: bool = False
    """It waits for `scope` to begin next, which can then be any procedure, action, phase or turn."""
    is_own: bool = False
    """Only a start by its own player counts."""


class RunEffect(_Statement):
    me: Term
    effect: Term


class Simultaneous(_Statement):
    """Each of the players runs the body, which changes nothing, and chooses in secret. Then their plans are run."""

    variable: Variable
    players: Term
    body: Block


class Plan(_Statement):
    """What a player is to do once all have chosen."""

    effect: EffectValue


class Act(_Statement):
    """Offers one of `main`, and any number of `free` before it. With no `main`, it is a window."""

    me: Term
    main: tuple[str, ...]
    free: tuple[str, ...]
    prompt: Term | None = None


class Move(_Statement):
    """A block that is one move: the search that tests whether an option is legal stops at its end."""

    body: Block
    stands_for_a_turn: bool = False
    """True for a scenario's `run`: `end turn` ends it, and blocks delayed to the end of the turn run after it."""


class Turns(_Statement):
    """The turns of a phase. A lap gives one turn to each player in `order`."""

    turn: Routine
    order: Term
    """Evaluated again for each lap."""
    laps: Term | None
    until: Term | None
    passing: str
    """Empty, `for_good` or `in_a_row`."""
    counts_passes: bool
    """Whether the turns end by the number of passes in a row, and not by who made them."""


class Dispatch(_Statement):
    """Runs a piece's own version of an effect or formula field, with the arguments of the routine that this is in."""

    field: Field


Lookup = Local | Member | Contents | Box | Apply | Call | Possible | During | CauseOf
"""The terms whose value can change in play even if that of each term inside them does not."""
Term = (
    Lookup | Constant | Printed | Every | Copy | IsA | Narrow | IfSome | Tuple | RecordField | Operator | Query
    | Lambda | EffectValue
)  # fmt: skip
Transfer = Let | Store | Perform | Choose | Return | Modify | Dispatch
"""The statements that put a value in a variable, in state or in a routine's result."""
Statement = (
    Transfer | Do | Announced | May | Require | End | Stop | Labelled | If | For | While | Repeat | Branches | Best
    | NewGame | AtOnce | Delay | RunEffect | Simultaneous | Plan | Act | Move | Turns
)  # fmt: skip
Block = tuple[Statement, ...]


def local(span: Span, variable: Variable) -> Local:
    return Local(span, variable.type, variable)


def number(span: Span, value: int) -> Constant:
    return Constant(span, NUMBER, value)


def condition(span: Span, operator: str, *operands: Term) -> Operator:
    return Operator(span, TRUTH, operator, operands)
