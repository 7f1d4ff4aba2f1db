"""Lowers a condition that must hold, so that its failure can say which part failed and with which values."""

from rulewright import ir
from rulewright.compiler.lowerer import Lowerer
from rulewright.model import typed_ast
from rulewright.model.constants import is_constant
from rulewright.model.typed_ast import Term
from rulewright.values.text import ValueFormat

_TELLING = ("==", "!=", "<", "<=", ">", ">=", "in", "empty", "some", "true")


def require(w: Lowerer, condition: Term, reason: Term | None = None) -> None:
    if isinstance(condition, typed_ast.Operator) and condition.operator == "and":
        for part in condition.operands:
            require(w, part, reason)
        return
    with w.at(condition.span), w.when(ir.op("not", w.value(condition))):
        w.fail(lambda: w.value(reason) if reason else _worded(w, condition))


def _worded(w: Lowerer, condition: Term) -> ir.Expr:
    parts: list[str | tuple[ValueFormat, ir.Expr]] = [f"It needs `{condition.span.text.strip()}`"]
    wants_empty = isinstance(condition, typed_ast.Operator) and condition.operator == "empty"
    for position, term in enumerate(_telling_parts(condition)):
        verb = "holds" if wants_empty and isinstance(term, typed_ast.Contents) else "is"
        parts += [f"{' and' if position else ', but'} `{term.span.text}` {verb} ", (term.type.form, w.value(term))]
    return ir.phrase(*parts, ".")


def _telling_parts(condition: Term) -> list[Term]:
    """The operands whose values explain a failure. All of them were worked out in the test, so none can fault."""
    if isinstance(condition, typed_ast.Operator) and condition.operator == "not":
        return _telling_parts(condition.operands[0])
    if not isinstance(condition, typed_ast.Operator) or condition.operator not in _TELLING:
        return []
    operands = condition.operands[:1] if condition.operator == "in" else condition.operands
    return [term for term in operands if not is_constant(term) and term.span != condition.span]
