"""The nodes of the IR. `Expr` and `Stmt` are closed unions.

An expression leaves the state as it found it and never pauses, though it may raise a fault or meet a secret.
"""

from __future__ import annotations

import dataclasses
from dataclasses import dataclass
from itertools import count
from typing import Any, dataclass_transform

from rulewright.diagnostics import Span
from rulewright.ir.primitives import Primitive
from rulewright.ir.value_types import IrType
from rulewright.values.text import ValueFormat

_numbers = count()


@dataclass_transform(eq_default=False, field_specifiers=(dataclasses.field,))
class _Node:
    """Makes each subclass a dataclass that compares by identity."""

    def __init_subclass__(cls) -> None:
        cls.__doc__ = cls.__doc__ or cls.__name__  # or else one is worked out, which takes long
        dataclass(eq=False, repr=False)(cls)


@dataclass(frozen=True, slots=True)
class Column:
    """Slots of the state that hold one type. The slot for number n, such as a seat or a piece, is `base + n`."""

    name: str
    base: int
    type: IrType


# ---- Expressions


class Const(_Node):
    type: IrType
    value: Any


class Var(_Node):
    type: IrType
    is_secret: bool = False
    """Its value may depend on something that is hidden from a player."""
    counts: Span | None = None
    """The loop whose rounds it counts. A learning bot tells the time by those."""
    number: int = dataclasses.field(default_factory=lambda: next(_numbers))


class _Compound(_Node):
    type: IrType
    operands: tuple[Expr, ...]


class Op(_Compound):
    """The result of a primitive."""

    primitive: Primitive


class Load(_Compound):
    """The slot that the operand picks from a column."""

    column: Column


class Build(_Compound):
    """A list, a record or a new buffer, of the operands."""


class GetField(_Compound):
    position: int


class Phrase(_Compound):
    """A text. Each of its parts is either words, or in a tuple the format in which the next operand is shown."""

    parts: tuple[str | tuple[ValueFormat], ...]


class Select(_Compound):
    """The second operand if the first is true, and else the third. Only the one that is needed is worked out."""


class Cast(_Compound):
    """The operand unchanged, where the code has just tested that it is not none; or a record, boxed or unboxed."""


class Evaluate(_Compound):
    """The result of a function that only works something out."""

    function: Function


class CanFinish(_Compound):
    """Whether a player, the first operand, could finish the function when it is given the others."""

    function: Function


class Closure(_Compound):
    """The function with its operands, for a primitive to start."""

    function: Function


Expr = Const | Var | Op | Load | Build | GetField | Phrase | Select | Cast | Evaluate | CanFinish | Closure

# ---- Statements


class _Statement(_Node):
    span: Span


class Assign(_Statement):
    target: Var
    value: Expr


class Store(_Statement):
    """Write to a slot, and note in the journal what it held."""

    column: Column
    index: Expr
    value: Expr


class RunPrimitive(_Statement):
    """Call a primitive that changes something."""

    target: Var | None
    value: Expr
    can_fail: bool


class Call(_Statement):
    target: Var | None
    function: Function
    operands: tuple[Expr, ...]
    catches: str | None
    """The turn or phase that the function runs. An `Unwind` to it goes on after this call."""


class UseFuel(_Statement):
    """Count so many steps against the limit that stops endless loops."""

    value: Expr


class If(_Statement):
    value: Expr
    body: Body
    otherwise: Body


class Loop(_Statement):
    body: Body


class ForEach(_Statement):
    target: Var
    value: Expr
    body: Body
    free_rounds: int | None = None
    """With more rounds than this, it first uses the fuel for them all."""


class Break(_Statement):
    pass


class Continue(_Statement):
    pass


class Return(_Statement):
    value: Expr


class Unwind(_Statement):
    """Leave every function up to the innermost `Call` that catches the scope. With no scope, all play ends."""

    scope: str | None


class Fail(_Statement):
    """A dead end. The body and the value work out its reason, and run only if someone wants it."""

    body: Body
    value: Expr


class NoFail(_Statement):
    """Some way through the body is known to succeed, so a trial need not look for one."""

    body: Body


class EndOfMove(_Statement):
    """A trial that gets here has succeeded."""


class Thunk(_Node):
    """A body that ends in `Return`, cannot pause, and can read the variables around it."""

    body: Body
    result: IrType
    parameter: Var | None = None


class Define(_Statement):
    """Make a thunk a value, which a primitive can call for each item of a list."""

    target: Var
    thunk: Thunk


@dataclass(frozen=True, kw_only=True)
class QuestionTraits:
    """What is known of a question before play."""

    form: ValueFormat
    is_chance: bool = False
    can_be_empty: bool = False
    declinable: bool = False
    """The last option does nothing, so a trial tries it first."""
    secret: bool = False
    is_shuffle: bool = False
    """A secret even from the player for whom chance draws."""
    is_simultaneous: bool = False
    """Other players are choosing on the same table, and nothing changes until all have chosen."""
    always_asked: bool = False
    is_distinct: bool = False
    """No two options can be the same, or copies of each other."""
    is_costly_to_filter: bool = False
    """The options are those of its `universe` that pass its `check`, which a search had better try one by one."""
    free: frozenset[str] = frozenset()
    fallback: frozenset[str] = frozenset()


class Ask(_Statement):
    """Pause for a player's choice, or a draw of chance. The thunks are the functions of a `QuestionSpec`, by name."""

    target: Var
    value: Expr
    """Who is asked."""
    traits: QuestionTraits
    thunks: dict[str, Thunk]


Stmt = (
    Assign | Store | RunPrimitive | Call | UseFuel | If | Loop | ForEach | Break | Continue | Return | Unwind | Fail
    | NoFail | EndOfMove | Define | Ask
)  # fmt: skip
Body = list[Stmt]


@dataclass
class Reads:
    """The whole of the state on which a function's result depends."""

    table_slots: set[int] = dataclasses.field(default_factory=set)
    player_columns: set[int] = dataclasses.field(default_factory=set)
    """The bases of the columns in which it reads the slot of its first parameter."""


@dataclass(eq=False, repr=False)
class Function:
    name: str
    span: Span
    parameters: list[Var]
    result: IrType
    body: Body = dataclasses.field(default_factory=list)
    is_value: bool = False
    """It only works something out, for the player who is its first parameter."""
    is_quiet: bool = False
    """The log leaves out what it does, so its draws of chance are secrets."""
    number: int = dataclasses.field(default_factory=lambda: next(_numbers))

    # The compiler's analysis fills these in.
    can_pause: bool = False
    can_fail: bool = False
    checks_depth: bool = False
    memo: Reads | None = None
    """If its results are to be remembered, what they are remembered by, beside its operands."""
