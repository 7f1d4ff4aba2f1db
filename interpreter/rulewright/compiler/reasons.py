"""Lowers a condition that must hold, so that its failure can say which part failed and with which values."""

from rulewright.compiler import ir
from rulewright.compiler.writer import Writer
from rulewright.model import typed_ast
from rulewright.model.constants import is_constant
from rulewright.model.typed_ast import Term


def require(w: Writer, condition: Term, reason: Term | None = None) -> None:
    if isinstance(condition, typed_ast.Operator) and condition.operator == "and":
        for part in condition.operands:
            require(w, part, reason)
        return
    with w.at(condition.span), w.when(ir.op("not", w.value(condition))):
        with w.into([]) as before:
            message = w.value(reason) if reason else _worded(w, condition)
        w.add(ir.Fail, before, message)


def refuse(w: Writer, words: str) -> None:
    w.add(ir.Fail, [], ir.Const((words,)))


def _worded(w: Writer, condition: Term) -> ir.Expr:
    parts: list[ir.Expr] = [ir.Const(f"It needs `{condition.span.text.strip()}`")]
    wants_empty = isinstance(condition, typed_ast.Operator) and condition.operator == "empty"
    for position, term in enumerate(_telling_parts(condition)):
        verb = "holds" if wants_empty and isinstance(term, typed_ast.Contents) else "is"
        parts.append(ir.Const(f"{' and' if position else ', but'} `{term.span.text}` {verb} "))
        parts.append(ir.op("tuple", ir.Const(term.type.form), w.value(term)))
    return ir.op("tuple", *parts, ir.Const("."))


def _telling_parts(condition: Term) -> list[Term]:
    """The operands whose values explain a failure. All of them were worked out in the test, so none can fault."""
    if not isinstance(condition, typed_ast.Operator) or condition.operator in ("and", "or", "if"):
        return []
    if condition.operator == "not":
        return _telling_parts(condition.operands[0])
    operands = condition.operands[:1] if condition.operator == "in" else condition.operands
    return [term for term in operands if not is_constant(term) and term.span != condition.span]
