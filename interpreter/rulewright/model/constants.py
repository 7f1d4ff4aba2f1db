"""Works out what is known before play: params, printed values, sizes."""

import operator
from collections.abc import Callable
from typing import Any

from rulewright.diagnostics import RulesError
from rulewright.model import typed_ast
from rulewright.model.context import not_constant
from rulewright.model.typed_ast import Term
from rulewright.runtime.builtins.table import needs_of
from rulewright.runtime.guards import bounded
from rulewright.runtime.signals import Fault

_OPERATORS: dict[str, Callable[..., Any]] = {
    "+": lambda a, b: bounded(a + b),
    "-": lambda a, b: bounded(a - b),
    "*": lambda a, b: bounded(a * b),
    "/": operator.floordiv,
    "mod": operator.mod,
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "in": lambda item, items: item in items,
    "and": lambda a, b: a and b,
    "or": lambda a, b: a or b,
    "or else": lambda value, default: default if value is None else value,
    "not": operator.not_,
    "true": bool,
    "some": lambda value: value is not None,
    "empty": operator.not_,
    "if": lambda condition, then, otherwise: then if condition else otherwise,
}


def operation_of(term: Term) -> tuple[Callable[..., Any], tuple[Term, ...]] | None:
    """The function and the operands of a term that depends on nothing but its operands."""
    match term:
        case typed_ast.Tuple():
            return lambda *items: items, term.items
        case typed_ast.Part():
            return operator.itemgetter(term.position), (term.record,)
        case typed_ast.Operator():
            return _OPERATORS[term.operator], term.operands
        case typed_ast.Primitive() if not needs_of(term.function):
            return term.function, term.arguments
        case typed_ast.Apply() if not term.builtin.needs:
            return term.builtin.implementation, term.arguments
    return None


def is_constant(term: Term) -> bool:
    operation = operation_of(term)
    return isinstance(term, typed_ast.Constant) or (operation is not None and all(map(is_constant, operation[1])))


def evaluate(term: Term) -> Any:
    if isinstance(term, typed_ast.Constant):
        return term.value
    if (operation := operation_of(term)) is None:
        raise not_constant(term.span)
    function, operands = operation
    if isinstance(term, typed_ast.Operator) and term.operator == "if":
        return evaluate(operands[1] if evaluate(operands[0]) else operands[2])
    try:
        return function(*map(evaluate, operands))
    except ZeroDivisionError:
        raise RulesError.at(term.span, "rule-fault", "This divides by 0.") from None
    except TypeError:
        raise RulesError.at(term.span, "rule-fault", "Something here is none, where a value is needed.") from None
    except Fault as fault:
        raise RulesError.at(term.span, fault.code, fault.message, fault.hint) from None
