"""How a built-in is declared: once, with its signature, help, example, English wording, effects and implementation.

In a signature, `T` stands for any type, `P` for a kind of piece and `C` for a cell. Of the grid that `C` belongs to,
`G` is a cell, `E` an edge, `K` a corner and `H` a piece that it holds. An argument of type `T -> U` is a formula that
the built-in works out again for each item, which the formula calls `it`.

An implementation is a primitive of the IR. Or, if it takes a `RuleAssembler`, it is given its arguments as expressions
and writes IR, which is how a verb asks or draws. If it has an operand more than the signature, the first is the player.
"""

import inspect
import re
from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from enum import Flag, auto
from functools import cached_property
from typing import Any, Literal, TypeVar

from rulewright import ir
from rulewright.ir.assembler import Assembler
from rulewright.ir.locations import BUILT_IN
from rulewright.ir.primitives import PRIMITIVES, Implementation, Primitive, primitive
from rulewright.ir.value_types import INT, NOTHING
from rulewright.runtime import control
from rulewright.runtime.static_tables import StaticTables

Argument = TypeVar("Argument")


class Effect(Flag):
    """What a built-in may do. A function only reads."""

    NONE = 0
    READS_PIECES = auto()
    """Where pieces lie, who owns them or who has seen them."""
    READS_RESOURCES = auto()
    READS_TURN = auto()
    """Whose turn it is, who has passed or what is running."""
    CHANCE = auto()
    ASKS = auto()
    MOVES = auto()
    """It changes where pieces lie, or their order."""
    TURNS = auto()
    """It changes which way a piece lies, or which face is up."""
    REVEALS = auto()
    """It changes who knows a piece, other than by moving it."""
    GAINS = auto()
    SPENDS = auto()
    TELLS = auto()
    PASSES = auto()
    ENDS = auto()
    """It ends the game, so nothing after it runs."""
    FAILS = auto()
    """It can be a dead end."""
    NEEDS_ROOM = auto()
    """It is a dead end only if what it moves is none, or its target is none or full."""


Role = Literal[
    "gained", "paid", "lost", "carrier", "resource", "moved", "count", "source", "target", "refilled", "recycled",
    "shuffled", "turned", "revealed", "hidden", "told", "audience", "player", "payer",
]  # fmt: skip
"""What an argument is to its built-in. Pieces are put in a `target`. They are taken from an end of a `source`, or else
are some or all of those `moved`. A `carrier` is the piece that resources lie on. A source that is `refilled` gets the
pieces of the `recycled` zone. What is `paid` is mine, unless there is a `payer`."""


class RuleAssembler(Assembler):
    """Writes a function of one game's rules."""

    def __init__(self, function: ir.Function, tables: StaticTables, functions: dict[Hashable, ir.Function]) -> None:
        super().__init__(function)
        self.tables, self.functions = tables, functions

    @contextmanager
    def unobserved(self, may_read_secrets: bool) -> Iterator[None]:
        """A block whose reads of secrets end no trial, because what they find goes only where it stays secret."""
        if may_read_secrets:
            self.run(control.look_away, into=(observers := ir.Var(INT)))
        yield
        if may_read_secrets:
            self.run(control.look_back, observers)

    def call_routine(self, write: Callable[..., object], *operands: ir.Expr) -> None:
        """Call a built-in's routine. `write` gets an assembler and the parameters, once for each set of their types."""
        key = (write, *(operand.type for operand in operands))
        if key not in self.functions:
            parameters = [ir.Var(operand.type) for operand in operands]
            self.functions[key] = ir.Function(write.__name__.strip("_"), BUILT_IN, parameters, NOTHING)
            write(inner := RuleAssembler(self.functions[key], self.tables, self.functions), *parameters)
            inner.give_back()
        self.call(self.functions[key], *operands)


@dataclass(frozen=True, eq=False)
class Builtin:
    signature: str
    name: str
    parameters: tuple[tuple[str, str], ...]
    """Each name and type. A verb's parameters after the first are named for their phrase: `to`, `from`."""
    result: str | None
    example: str
    implementation: Callable[..., Any]
    effects: Effect = Effect.NONE
    roles: tuple[Role, ...] = ()
    """For each parameter, as far as they have one."""
    english: str = ""
    """For generated card text. A function's has a `{0}` for each argument; a verb's takes the place of its name."""
    english_after_dot: str = ""
    """What goes before the subject where the function is written as `subject.name`."""
    is_distinct: bool = False
    """The list that it gives has no repeats."""
    is_never_negative: bool = False
    opposite: str = ""
    """The function that it could be mistaken for. Mutation testing swaps the two, so only one of them need say so."""
    draws_pieces: bool = False
    """Its chance picks among pieces, so a draw has no more outcomes than the game has pieces."""
    settled_by: Literal["true", "false", "first", "last"] | None = None
    """The one item of its list that decides the result, so that a query need be worked out only as far as that."""
    in_play: Callable[..., Any] | None = None
    """The primitive that takes its place if its first argument is on a board that grows or has walls."""
    setter: Callable[..., None] | None = None
    """The primitive that `f(x) = value` runs."""

    @property
    def help(self) -> str:
        return " ".join((self.implementation.__doc__ or "").split())

    @cached_property
    def primitive(self) -> Primitive | None:
        """None if the implementation writes IR."""
        return PRIMITIVES.get(self.implementation)

    @cached_property
    def takes_player(self) -> bool:
        has_context = self.primitive is None or self.primitive.access != "nothing"
        return len(inspect.signature(self.implementation).parameters) - has_context > len(self.parameters)

    @property
    def can_fail(self) -> bool:
        return bool(self.effects & (Effect.FAILS | Effect.NEEDS_ROOM))

    def given_as(self, arguments: Sequence[Argument], *roles: Role) -> list[Argument]:
        """Those of the arguments of a call that have one of these roles."""
        return [argument for argument, role in zip(arguments, self.roles, strict=False) if role in roles]


FUNCTIONS: dict[str, list[Builtin]] = {}
VERBS: dict[str, list[Builtin]] = {}


def function(signature: str, example: str, **traits: Any) -> Callable[[Implementation], Implementation]:
    """Declare a function, or one more form of it. The example is a condition that holds in the reference's game."""
    match = re.fullmatch(r"(\w+)(?:\((.*)\))? -> (.+)", signature)
    assert match, signature
    parameters = tuple(re.findall(r"(\w+): ([^,]+)", match[2] or ""))
    return _declarer(FUNCTIONS, (signature, match[1], parameters, match[3], example), traits)


def verb(
    signature: str, example: str, effects: Effect, *roles: Role, **traits: Any
) -> Callable[[Implementation], Implementation]:
    """Declare a verb, or one more form of it, as in `move <piece> to <zone>`."""
    name, _, rest = signature.partition(" ")
    parameters = tuple((phrase.strip(), type_) for phrase, type_ in re.findall(r"([a-z ]*)<(.+?)>", rest))
    return _declarer(VERBS, (signature, name, parameters, None, example), traits | {"effects": effects, "roles": roles})


def _declarer(
    table: dict[str, list[Builtin]], head: tuple[Any, ...], traits: dict[str, Any]
) -> Callable[[Implementation], Implementation]:
    of_primitive = {name: traits.pop(name) for name in ("is_total", "reads_secrets") if name in traits}

    def declare(implementation: Implementation) -> Implementation:
        builtin = Builtin(*head, implementation=implementation, **traits)  # type: ignore[misc]
        if RuleAssembler not in implementation.__annotations__.values():
            primitive(can_fail=builtin.can_fail, **of_primitive)(implementation)
        table.setdefault(builtin.name, []).append(builtin)
        return implementation

    return declare
