"""The types of the IR. Players and places are `INT`; enum members and resources are `NAME`."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache
from typing import Any, Literal

TypeKind = Literal[
    "int", "piece", "bool", "name", "text", "never", "boxed", "block", "maybe", "list", "buffer", "set", "map",
    "record", "function", "T",
]  # fmt: skip


class IrError(Exception):
    """The compiler made something ill-formed. That is a bug of ours, never of the pack."""


@dataclass(frozen=True, eq=False, repr=False)
class IrType:
    """There is only one object for each type, so they are compared with `is`. Make them with `compound`."""

    kind: TypeKind
    parts: tuple[IrType, ...]

    @property
    def item(self) -> IrType:
        """What a list, set or map holds, or what a function gives."""
        return self.parts[-1] if self.parts else self

    @property
    def sure(self) -> IrType:
        return self.parts[0] if self.kind == "maybe" else self

    def __repr__(self) -> str:
        if self.kind == "maybe":
            return "none" if self.sure is NEVER else f"{self.sure}?"
        return f"{self.kind}[{', '.join(map(repr, self.parts))}]" if self.parts else self.kind


@cache
def compound(kind: TypeKind, *parts: IrType) -> IrType:
    return IrType(kind, parts)


def maybe(type_: IrType) -> IrType:
    return compound("maybe", type_.sure)


def list_of(item: IrType) -> IrType:
    return compound("list", item)


def record_of(*fields: IrType) -> IrType:
    return compound("record", *fields)


INT, BOOL, NAME, TEXT = compound("int"), compound("bool"), compound("name"), compound("text")
PIECE = compound("piece")
"""A handle. It is a type of its own so that resampling can find every one. A primitive may take it as a number."""
NEVER = compound("never")
"""It has no values, so it fits everywhere: the items of an empty list."""
NOTHING = maybe(NEVER)
"""Its one value is none."""
BOXED = compound("boxed")
"""A record of any type. The code that unboxes it knows which, from a number that is kept beside it."""
BLOCK = compound("block")
"""An effect with its operands, ready to be started."""
PLANS = list_of(record_of(INT, record_of(INT, BOXED)))
"""What simultaneous choices have led to so far: blocks to run, each with its player."""
BUNDLE = list_of(list_of(record_of(NAME, INT)))


@cache
def fits(given: IrType, wanted: IrType) -> bool:
    """Whether every value of one type is a value of the other."""
    if given is wanted or given is NEVER:
        return True
    if wanted.kind == "maybe":
        return fits(given.sure, wanted.sure)
    if given.kind != wanted.kind or len(given.parts) != len(wanted.parts) or given.kind == "buffer":
        return False
    if given.kind == "function":
        return fits(given.item, wanted.item) and all(map(fits, wanted.parts[:-1], given.parts[:-1]))
    return all(map(fits, given.parts, wanted.parts))


@cache
def join(a: IrType, b: IrType) -> IrType:
    """The narrowest type that both fit."""
    if fits(a, b) or fits(b, a):
        return b if fits(a, b) else a
    if "maybe" in (a.kind, b.kind):
        return maybe(join(a.sure, b.sure))
    if a.kind != b.kind or a.kind not in ("list", "record") or len(a.parts) != len(b.parts):
        raise IrError(f"{a} and {b} have no type in common")
    return compound(a.kind, *map(join, a.parts, b.parts))


@cache
def without_maybes(type_: IrType) -> IrType:
    return compound(type_.sure.kind, *map(without_maybes, type_.sure.parts))


@cache
def has_pieces(type_: IrType) -> bool:
    return type_.kind in ("piece", "text", "boxed") or any(map(has_pieces, type_.parts))


_PYTHON_TYPES: dict[TypeKind, type] = {
    "int": int,
    "piece": int,
    "bool": bool,
    "name": str,
    "text": tuple,
    "boxed": tuple,
}


def holds(type_: IrType, value: Any) -> bool:
    """Whether a constant is plain data of this type."""
    match type_.kind:
        case "maybe":
            return value is None or holds(type_.sure, value)
        case "list" | "set":
            container = tuple if type_.kind == "list" else frozenset
            return type(value) is container and all(holds(type_.item, item) for item in value)
        case "record":
            return type(value) is tuple and len(value) == len(type_.parts) and all(map(holds, type_.parts, value))
        case "map":
            entry = record_of(*type_.parts)
            return type(value) is dict and all(holds(entry, item) for item in value.items())
        case "T":
            return True
    return type(value) is _PYTHON_TYPES.get(type_.kind)
