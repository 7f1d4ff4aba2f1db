"""Makes well-typed expressions. Where an operand may be none and a value is needed, the check is put in here."""

from collections.abc import Callable, Sequence
from functools import reduce
from typing import Any

from rulewright.ir import ops as n
from rulewright.ir import value_types as vt
from rulewright.ir.primitives import PRIMITIVES, instantiated
from rulewright.ir.value_types import IrType
from rulewright.values.text import ValueFormat

NONE, TRUE, FALSE = n.Const(vt.NOTHING, None), n.Const(vt.BOOL, True), n.Const(vt.BOOL, False)
ZERO = n.Const(vt.INT, 0)
Operand = n.Expr | int | str
"""A Python number or string stands for that constant."""


def const(value: Any, type_: IrType | None = None) -> n.Const:
    """The type may be left out for a number or a name. It is narrowed if the value has no none in it."""
    if value is None:
        return NONE
    if type_ is None:
        return n.Const(vt.NAME if isinstance(value, str) else vt.INT, value)
    narrow = vt.without_maybes(type_)
    return n.Const(narrow if narrow is type_ or vt.holds(narrow, value) else type_.sure, value)


def _expression(operand: Operand) -> n.Expr:
    return const(operand) if isinstance(operand, (int, str)) else operand


def coerced(operand: Operand, wanted: IrType) -> n.Expr:
    """The same value. It raises a fault if it is none, or a list with a none, where the type does not allow that."""
    value = _expression(operand)
    if vt.fits(value.type, wanted):
        return value
    if wanted is vt.BOOL:
        value = op("true", value)
    elif value.type.kind == "maybe":
        value = op("present", value, "")
    if not vt.fits(value.type, wanted) and value.type.kind == "list":
        value = op("all_present", value)
    if not vt.fits(value.type, wanted):
        raise vt.IrError(f"{value.type} stands where {wanted} is needed")
    return value


def index(operand: Operand) -> n.Expr:
    """What picks a slot from a column: a number, or a piece."""
    value = _expression(operand)
    return coerced(value, vt.PIECE if value.type.sure is vt.PIECE else vt.INT)


def unchecked(value: n.Expr) -> n.Expr:
    """For a value that the code has just found not to be none."""
    return n.Cast(value.type.sure, (value,)) if value.type.kind == "maybe" else value


def op(name: str | Callable[..., Any], *operands: Operand) -> n.Expr:
    primitive, given = PRIMITIVES[name], [*map(_expression, operands)]
    signature = instantiated(primitive, *[operand.type for operand in given])
    return n.Op(signature[-1], tuple(map(coerced, given, signature)), primitive)


def load(column: n.Column, at: Operand = 0) -> n.Expr:
    return n.Load(column.type, (index(at),), column)


def record(*fields: Operand) -> n.Expr:
    given = tuple(map(_expression, fields))
    return n.Build(vt.record_of(*[one.type for one in given]), given)


def list_(*items: Operand) -> n.Expr:
    given = tuple(map(_expression, items))
    return n.Build(vt.list_of(reduce(vt.join, [one.type for one in given], vt.NEVER)), given)


def field(value: n.Expr, position: int) -> n.Expr:
    value = coerced(value, value.type.sure)
    return n.GetField(value.type.parts[position] if value.type.parts else vt.NEVER, (value,), position)


def phrase(*parts: str | tuple[ValueFormat, n.Expr]) -> n.Expr:
    shown = tuple(part[1] for part in parts if not isinstance(part, str))
    template = tuple(part if isinstance(part, str) else (part[0],) for part in parts)
    return n.Phrase(vt.TEXT, shown, template) if shown else n.Const(vt.TEXT, parts)


def select(test: n.Expr, then: n.Expr, otherwise: n.Expr) -> n.Expr:
    return n.Select(vt.join(then.type, otherwise.type), (coerced(test, vt.BOOL), then, otherwise))


def both(first: n.Expr, second: n.Expr) -> n.Expr:
    return select(first, coerced(second, vt.BOOL), FALSE)


def either(first: n.Expr, second: n.Expr) -> n.Expr:
    return select(first, TRUE, coerced(second, vt.BOOL))


def passed_to(function: n.Function, operands: Sequence[Operand]) -> tuple[n.Expr, ...]:
    return tuple([coerced(given, wanted.type) for given, wanted in zip(operands, function.parameters, strict=True)])


def invoke(function: n.Function, *operands: Operand) -> n.Expr:
    return n.Evaluate(function.result, passed_to(function, operands), function)


def can_finish(player: Operand, function: n.Function, *operands: Operand) -> n.Expr:
    return n.CanFinish(vt.BOOL, (coerced(player, vt.INT), *passed_to(function, operands)), function)
