"""Makes the nodes of Python syntax trees.

Every name in them is one of ours with a number, and anything from a pack is a constant. A node's line number is an
index into a table of spans, so a Python traceback through the rules leads back to the author's line.
"""

import ast
from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from rulewright import ir
from rulewright.diagnostics import Span
from rulewright.runtime.tracebacks import SPANS

PythonNode = TypeVar("PythonNode", bound=ast.AST)
LOAD, STORE = ast.Load(), ast.Store()


class NodeMaker:
    def __init__(self) -> None:
        self.spans: list[Span] = []
        self.namespace: dict[str, Any] = {"__builtins__": {}, SPANS: self.spans}
        self.globals: dict[int, str] = {}
        self.position: dict[str, Any] = {}

    def locate(self, span: Span) -> None:
        if not self.spans or self.spans[-1] is not span:
            self.spans.append(span)
            self.position = {"lineno": len(self.spans), "col_offset": 0}

    def node(self, kind: Callable[..., PythonNode], *parts: Any) -> PythonNode:
        return kind(*parts, **self.position)

    def name(self, name: str, context: ast.expr_context = LOAD) -> ast.expr:
        return ast.Name(name, context, **self.position)

    def constant(self, value: object) -> ast.expr:
        if value is None or isinstance(value, int | str):
            return ast.Constant(value, **self.position)
        name = self.globals.setdefault(id(value), f"c{len(self.globals)}")
        self.namespace[name] = value
        return self.name(name)

    def machine(self, attribute: str, context: ast.expr_context = LOAD) -> ast.expr:
        return ast.Attribute(self.name("M"), attribute, context, **self.position)

    def mode(self, attribute: str) -> ast.expr:
        return ast.Attribute(self.machine("mode"), attribute, LOAD, **self.position)

    def call(self, function: ast.expr, *arguments: ast.expr) -> ast.expr:
        return ast.Call(function, list(arguments), [], **self.position)

    def pack(self, items: Sequence[ast.expr], context: ast.expr_context = LOAD) -> ast.expr:
        return ast.Tuple(list(items), context, **self.position)

    def item(self, items: ast.expr, index: ast.expr, context: ast.expr_context = LOAD) -> ast.expr:
        return ast.Subscript(items, index, context, **self.position)

    def assign(self, target: str | ir.Var, value: ast.expr) -> ast.stmt:
        name = target if isinstance(target, str) else f"v{target.number}"
        return ast.Assign([self.name(name, STORE)], value, **self.position)

    def arguments(self, names: Sequence[str | ir.Var]) -> ast.arguments:
        texts = (name if isinstance(name, str) else f"v{name.number}" for name in names)
        return ast.arguments([], [ast.arg(text, **self.position) for text in texts], None, [], [], None, [])

    def define(self, name: str, parameters: Sequence[str | ir.Var], body: list[ast.stmt]) -> ast.stmt:
        return ast.FunctionDef(
            name=name, args=self.arguments(parameters), body=body, decorator_list=[], **self.position
        )  # type: ignore[call-overload,no-any-return,unused-ignore]
