"""The closed list of operations that the IR can call. Each is a Python function whose annotations are its signature.

One that is marked `@in_core` has its body in the core, under the same name. The core calls any other as it stands, and
remembers its results unless it takes the machine.

A first parameter that is annotated with the machine gives the function the state of the game, and one annotated with
the static tables gives it those. Neither is an operand. No primitive can pause.
"""

from collections import abc
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, cached_property, wraps
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, TypeVar, Union, cast, get_args, get_origin, get_type_hints

from rulewright.core import NATIVES, Image, Machine
from rulewright.ir import value_types as vt
from rulewright.ir.value_types import IrType
from rulewright.values.text import Message

T = TypeVar("T")
Handle = Annotated[int, vt.PIECE]
Implementation = TypeVar("Implementation", bound=Callable[..., Any])
Access = Literal["nothing", "tables", "state"]


@dataclass(eq=False)
class Primitive:
    name: str
    implementation: Callable[..., Any]
    can_fail: bool = False
    """It can be a dead end."""
    is_total: bool = False
    """It has a result for any operands, and never raises a fault."""
    reads_secrets: bool = False
    """Its result may tell something that is hidden from a player."""

    @property
    def is_in_core(self) -> bool:
        return hasattr(self.implementation, "__wrapped__")

    @property
    def can_be_folded(self) -> bool:
        """Whether it can be worked out before play. The core has a game's tables only once that is compiled."""
        return self.access == "nothing" or (self.access == "tables" and not self.is_in_core)

    @cached_property
    def _annotations(self) -> list[Any]:
        return list(get_type_hints(self.implementation, include_extras=True).values())

    @cached_property
    def access(self) -> Access:
        """What it needs beside its operands. The classes that can be asked for say which they are."""
        access: Access = getattr(self._annotations[0], "ACCESS", "nothing")
        return access

    @cached_property
    def signature(self) -> tuple[IrType, ...]:
        """The types of its operands and then of its result, in which `T` stands for any one type."""
        return tuple(map(_type_of, self._annotations[self.access != "nothing" :]))


PRIMITIVES: dict[str | Callable[..., Any], Primitive] = {}
"""Each one by its name, and by its function."""


def primitive(name: str = "", **traits: bool) -> Callable[[Implementation], Implementation]:
    """Declare a primitive. Its name is its function's, unless one is given."""

    def declare(implementation: Implementation) -> Implementation:
        declared = Primitive(name or implementation.__name__, implementation, **traits)
        assert declared.name not in PRIMITIVES, declared.name
        PRIMITIVES[declared.name] = PRIMITIVES[implementation] = declared
        return implementation

    return declare


def in_core(declaration: Implementation) -> Implementation:
    """Gives a function that calls the core's, so that constants and other primitives run the same code as play."""
    number, count = NATIVES[declaration.__name__]

    @wraps(declaration)
    def call(*arguments: Any) -> Any:
        has_machine = len(arguments) > count and isinstance(arguments[0], Machine)
        return (arguments[0] if has_machine else Machine(Image())).apply(number, arguments[len(arguments) - count :])

    return cast(Implementation, call)


@cache
def instantiated(declared: Primitive, *given: IrType) -> tuple[IrType, ...]:
    """A primitive's signature, with `T` as narrow as these operands allow."""
    bound = {"T": vt.NEVER}

    def bind(pattern: IrType, type_: IrType) -> None:
        if pattern.kind in bound:
            bound[pattern.kind] = vt.join(bound[pattern.kind], type_)
        elif pattern.kind == "maybe":
            bind(pattern.sure, type_.sure)
        elif pattern.kind == type_.sure.kind:
            pairs = list(zip(pattern.parts, type_.sure.parts, strict=False))
            for pair in pairs[-1:] if pattern.kind == "function" else pairs:
                bind(*pair)

    def filled(pattern: IrType) -> IrType:
        if pattern.kind == "maybe":
            return vt.maybe(filled(pattern.sure))
        return bound.get(pattern.kind) or vt.compound(pattern.kind, *map(filled, pattern.parts))

    if len(given) != len(declared.signature) - 1:
        raise vt.IrError(f"`{declared.name}` is given {len(given)} operands")
    for pair in zip(declared.signature, given, strict=False):
        bind(*pair)
    *wanted, result = map(filled, declared.signature)
    return *map(_taking_pieces, wanted, given), result


def _taking_pieces(wanted: IrType, given: IrType) -> IrType:
    """A parameter's type, with a piece wherever it has a number and is given one."""
    if wanted.kind == "maybe":
        return vt.maybe(_taking_pieces(wanted.sure, given))
    if wanted.kind == given.sure.kind and len(wanted.parts) == len(given.sure.parts):
        return vt.compound(wanted.kind, *map(_taking_pieces, wanted.parts, given.sure.parts))
    return vt.PIECE if wanted is vt.INT and given.sure is vt.PIECE else wanted


_SIMPLE: dict[Any, IrType] = {
    int: vt.INT, bool: vt.BOOL, str: vt.NAME, None: vt.NOTHING, NoneType: vt.NOTHING, Message: vt.TEXT,
    T: vt.compound("T"),
}  # fmt: skip
_CONTAINERS: dict[Any, vt.TypeKind] = {
    abc.Sequence: "list", list: "buffer", frozenset: "set", abc.Mapping: "map", tuple: "record",
}  # fmt: skip


def _type_of(annotation: Any) -> IrType:
    origin, parts = get_origin(annotation), get_args(annotation)
    if annotation in _SIMPLE:
        return _SIMPLE[annotation]
    if origin is Annotated:
        stated: IrType = parts[1]
        return stated
    if origin in (Union, UnionType):
        return vt.maybe(_type_of(parts[0]))
    if origin is abc.Callable:
        return vt.compound("function", *map(_type_of, (*parts[0], parts[1])))
    if origin is tuple and parts[-1] is ...:
        return vt.list_of(_type_of(parts[0]))
    return vt.compound(_CONTAINERS[origin], *map(_type_of, parts))
