"""The IR's types for the language's."""

from rulewright.ir import value_types as vt
from rulewright.ir.value_types import IrType
from rulewright.model import typed_ast
from rulewright.model.declarations import Routine
from rulewright.model.types import Type

_SIMPLE_TYPES = {
    "truth": vt.BOOL, "text": vt.TEXT, "bundle": vt.BUNDLE, "resource": vt.NAME, "enum": vt.NAME, "none": vt.NOTHING,
    "piece": vt.PIECE, "effect": vt.record_of(vt.INT, vt.BOXED),
}  # fmt: skip


def ir_type(type_: Type | None) -> IrType:
    """The checker does not track none in lists, so a declared list may be none, and so may its items."""
    if type_ is None:
        return vt.NOTHING
    if type_.kind in ("list", "family"):
        return vt.maybe(vt.list_of(vt.maybe(ir_type(type_.item))))
    if type_.kind == "record":
        found = vt.record_of(*map(ir_type, type_.declaration.fields.values()))
    else:
        found = _SIMPLE_TYPES.get(type_.kind, vt.INT)
    return vt.maybe(found) if type_.maybe else found


def signature_of(routine: Routine) -> list[IrType]:
    """The types of the player and the parameters, and then of the result. That is none if no `return` gives one."""
    result = ir_type(routine.result)
    match routine.body:
        case (typed_ast.Return(value=value),) if value:
            pass
        case _:
            result = vt.maybe(result)
    return [*(ir_type(variable.type) for variable in (routine.me, *routine.parameters)), result]
