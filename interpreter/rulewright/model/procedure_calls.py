"""Lets a procedure's result stand inside a formula, as in `if claim(duke):` and `roll(6) + roll(6)`.

A formula never pauses, so each such call becomes a `let` before the line. They run from left to right, and one on the
right of `and` or `or` only if it is needed.
"""

from collections.abc import Callable
from dataclasses import replace

from rulewright.language import syntax as s


class _Hoister:
    def __init__(self, is_procedure: Callable[[s.Expression], bool]) -> None:
        self.is_procedure, self.before = is_procedure, list[s.Statement]()

    def named(self, value: s.Expression) -> s.Name:
        name = s.Name(value.span, f"({value.span} {value.span.length})")
        self.before.append(s.Let(value.span, name, value))
        return name

    def formula(self, node: s.Expression) -> s.Expression:
        """The same node if it calls no procedure."""
        if self.is_procedure(node):
            return self.named(self.arguments(node))
        match node:
            case s.Binary(operator="and" | "or"):
                return self._short_circuit(node)
            case s.Binary():
                return self._with(node, left=self.formula(node.left), right=self.formula(node.right))
            case s.Unary():
                return self._with(node, operand=self.formula(node.operand))
            case s.Quantity():
                return self._with(node, amount=self.formula(node.amount))
            case s.Is():
                return self._with(node, subject=self.formula(node.subject))
        return node

    def arguments(self, call: s.Expression) -> s.Expression:
        if isinstance(call, s.Call) and (given := tuple(map(self.formula, call.arguments))) != call.arguments:
            return replace(call, arguments=given)
        return call

    def _short_circuit(self, node: s.Binary) -> s.Expression:
        left, inner = self.formula(node.left), _Hoister(self.is_procedure)
        right = inner.formula(node.right)
        if not inner.before:
            return self._with(node, left=left)
        so_far = s.Name(node.span, f"({node.operator} {node.right.span})")
        self.before.append(s.Let(node.span, so_far, _as_truth(left)))
        is_open = so_far if node.operator == "and" else s.Unary(node.span, "not", so_far)
        self.before.append(s.If(node.span, is_open, (*inner.before, s.Assign(node.span, so_far, _as_truth(right)))))
        return so_far

    @staticmethod
    def _with(node: s.Binary | s.Unary | s.Quantity | s.Is, **parts: s.Expression) -> s.Expression:
        return node if all(getattr(node, key) is part for key, part in parts.items()) else replace(node, **parts)  # type: ignore[arg-type]

    def statement(self, node: s.Statement) -> s.Statement:
        match node:
            case s.Labelled():
                return replace(node, statement=self.statement(node.statement))
            case s.Let() | s.Assign():
                is_whole = self.is_procedure(node.value)
                return replace(node, value=self.arguments(node.value) if is_whole else self.formula(node.value))
            case s.If(condition=condition) | s.Require(condition=condition) if condition:
                return replace(node, condition=self.formula(condition))
            case s.Return(value=value) if value:
                return replace(node, value=self.formula(value))
            case s.Verb() if node.name.id not in ("act", "window"):
                return replace(node, subject=self.formula(node.subject))
            case s.Invoke():
                return replace(node, callee=self.arguments(node.callee))
        return node


def _as_truth(node: s.Expression) -> s.Expression:
    return s.Binary(node.span, "and", node, s.Literal(node.span, True))


def with_calls_first(node: s.Statement, is_procedure: Callable[[s.Expression], bool]) -> list[s.Statement]:
    hoister = _Hoister(is_procedure)
    rest = hoister.statement(node)
    return [*hoister.before, rest] if hoister.before else [node]
