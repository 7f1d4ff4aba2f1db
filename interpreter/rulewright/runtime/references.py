"""Replaces the pieces that values name. Their types say where those are."""

from collections.abc import Mapping
from typing import Any

from rulewright.ir.value_types import IrType, has_pieces
from rulewright.runtime.frames import Frame, stack_of
from rulewright.runtime.static_tables import StaticTables
from rulewright.values.answers import AnyTimeAction
from rulewright.values.text import ValueFormat


def _parts(tables: StaticTables, type_: IrType, value: tuple[Any, ...]) -> list[IrType]:
    """The type of each item of a list, or of each field of a record."""
    if type_.kind == "list":
        return [type_.item] * len(value)
    return [tables.boxed[value[0]] if part.kind == "boxed" else part for part in type_.parts]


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
