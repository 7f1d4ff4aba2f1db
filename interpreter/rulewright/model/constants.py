"""Works out what is known before play: params, printed values, sizes."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from rulewright.diagnostics import RulesError
from rulewright.ir.primitives import PRIMITIVES, Primitive
from rulewright.ir.value_types import holds
from rulewright.model import typed_ast
from rulewright.model.context import not_constant
from rulewright.model.declarations import FixedPlace, Zone
from rulewright.model.typed_ast import Term
from rulewright.values.faults import Fault, bounded


def _primitive_of(term: Term) -> Primitive | None:
    if isinstance(term, typed_ast.Operator):
        return PRIMITIVES.get(term.operator)
    return term.builtin.primitive if isinstance(term, typed_ast.Apply) else None


def _operands_of(term: Term) -> Sequence[Term] | None:
    """None unless the term depends on nothing but its operands."""
    if (primitive := _primitive_of(term)) and primitive.access != "nothing":
        return None
    match term:
        case typed_ast.Constant():
            return ()
        case typed_ast.Tuple(items=operands) | typed_ast.Operator(operands=operands):
            return operands
        case typed_ast.RecordField():
            return (term.record,)
    return term.arguments if primitive and isinstance(term, typed_ast.Apply) else None


def with_fixed_places(term: Term) -> Term:
    """In a declaration, a zone or a cell of the table is a constant too."""
    match term:
        case typed_ast.Member(attribute=Zone() as zone, holder=None, key=key) if term.type.kind != "family":
            return typed_ast.Constant(term.span, term.type, FixedPlace(zone, evaluate(key) if key else None))
        case typed_ast.Operator(operator="board []", operands=(board, address)) if is_constant(address):
            place = evaluate(with_fixed_places(board))
            cell = place.zone.geometry.addresses[evaluate(address)]
            return typed_ast.Constant(term.span, term.type, replace(place, cell=cell))
        case typed_ast.Operator():
            return replace(term, operands=tuple(map(with_fixed_places, term.operands)))
        case typed_ast.Tuple():
            return replace(term, items=tuple(map(with_fixed_places, term.items)))
    return term


def is_constant(term: Term) -> bool:
    operands = _operands_of(term)
    return operands is not None and all(map(is_constant, operands))


def evaluate(term: Term) -> Any:
    if (operands := _operands_of(term)) is None:
        raise not_constant(term.span)
    match term:
        case typed_ast.Constant():
            return term.value
        case typed_ast.Operator(operator="if"):
            return evaluate(operands[1] if evaluate(operands[0]) else operands[2])
    values = tuple(map(evaluate, operands))
    match term:
        case typed_ast.Tuple():
            return values
        case typed_ast.Operator(operator="and" | "or"):
            return all(values) if term.operator == "and" else any(values)
        case typed_ast.Operator(operator="or else"):
            return values[values[0] is None]
        case typed_ast.RecordField() | typed_ast.Operator(operator="present") if values[0] is not None:
            return values[0][term.position] if isinstance(term, typed_ast.RecordField) else values[0]
    primitive = _primitive_of(term)
    if not primitive or primitive.name == "present" or not all(map(holds, primitive.signature, values)):
        raise RulesError.at(term.span, "rule-fault", "Something here is none, where a value is needed.")
    try:
        result = primitive.implementation(*values)
        return bounded(result) if type(result) is int else result
    except Fault as fault:
        raise RulesError.at(term.span, fault.code, fault.message, fault.hint) from None
