"""Finds, and replaces, the pieces that values name. Their types say where those are."""

from collections.abc import Hashable, Iterator, Mapping
from typing import Any

from rulewright.ir.value_types import PLANS, IrType, has_pieces
from rulewright.runtime.frames import LOCALS, POINT, Frame, stack_of
from rulewright.runtime.machine import Machine
from rulewright.runtime.question import AnyTimeAction
from rulewright.runtime.static_tables import StaticTables
from rulewright.values.text import ValueFormat


def _parts(tables: StaticTables, type_: IrType, value: tuple[Any, ...]) -> list[IrType]:
    """The type of each item of a list, or of each field of a record."""
    if type_.kind == "list":
        return [type_.item] * len(value)
    return [tables.boxed[value[0]] if part.kind == "boxed" else part for part in type_.parts]


def references(machine: Machine, frame: Frame, in_plans: bool = False) -> Iterator[tuple[int, Hashable]]:
    """Each mention of a piece in state or in a paused effect, with a key for what mentions it.

    The plans of simultaneous choices are secret, so their mentions are given apart, by `in_plans`.
    """

    def mentions(type_: IrType, value: Any, key: Hashable) -> Iterator[tuple[int, Hashable]]:
        if value is not None and type_.sure.kind == "piece":
            yield value, key
        elif value and type_.sure.kind in ("list", "record") and has_pieces(type_):
            is_record = type_.sure.kind == "record"
            names = tuple([field for field in value if isinstance(field, str)]) if is_record else ()
            for position, (part, inner) in enumerate(
                zip(_parts(machine.tables, type_.sure, value), value, strict=True)
            ):
                yield from mentions(part, inner, (key, position, names) if is_record else key)

    for slot, type_ in () if in_plans else machine.tables.referring.items():
        yield from mentions(type_, machine.slots[slot], slot)
    for depth, paused in enumerate(stack_of(frame)):
        for position, type_ in enumerate(paused[POINT].variables):
            if (type_ is PLANS) == in_plans:
                yield from mentions(type_, paused[LOCALS + position], (depth, position))


class Substitution:
    """Puts other pieces in the place of some, wherever a value names them."""

    def __init__(self, tables: StaticTables, pieces: Mapping[int, int]) -> None:
        self.tables, self.pieces = tables, pieces

    def in_value(self, type_: IrType, value: Any) -> Any:
        if value is None or not has_pieces(type_):
            return value
        if type_.sure.kind in ("piece", "text"):
            return self.in_shown(type_.sure.kind, value)
        return tuple(map(self.in_value, _parts(self.tables, type_.sure, value), value))

    def in_shown(self, form: ValueFormat, value: Any) -> Any:
        """For a value that is known by its format, as in a text or an answer."""
        if isinstance(value, AnyTimeAction):
            return AnyTimeAction(value.name, self.in_shown("piece", value.piece))
        match form if value is not None else None:
            case "piece":
                return self.pieces.get(value, value)
            case "action":
                return value[0], self.in_shown("piece", value[1])
            case "text":
                return tuple(part if isinstance(part, str) else (part[0], self.in_shown(*part)) for part in value)
            case ("list", item):
                return tuple(self.in_shown(item, one) for one in value)
            case ("record", *fields):
                return tuple(self.in_shown(inner, one) for (_, inner), one in zip(fields, value, strict=True))
        return value

    def in_frame(self, frame: Frame) -> Frame:
        parent: Any = None
        for point, _, risky, player, *values in reversed(list(stack_of(frame))):
            parent = (point, parent, risky, player, *map(self.in_value, point.variables, values))
        return parent or frame
