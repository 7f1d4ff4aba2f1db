"""Writes a primitive in place of its call, if its body is one expression.

The expression is taken from the primitive's own source, so `a + b` or `top(deck)` is as fast as if the back end spelt
it out, and is still written only once.
"""

import ast
import builtins
import inspect
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache
from types import ModuleType
from typing import Any

from rulewright.ir.primitives import Primitive

_OWN_SCOPE = (ast.Lambda, ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
_DYNAMIC = object()


@dataclass(frozen=True)
class Template:
    body: ast.expr
    parameters: list[str]
    uses: dict[str, list[bool]]
    """For each use of each name, in the order of evaluation, whether it is sure to be reached."""
    namespace: dict[str, Any]

    def can_take(self, parameter: str, argument: ast.expr) -> bool:
        """An argument that takes work must be worked out exactly once, at its first use."""
        return _is_atom(argument) or self.uses.get(parameter, [False])[0]


@cache
def template_of(primitive: Primitive) -> Template | None:
    function = primitive.implementation
    definition = _definitions(inspect.getmodule(function))[function.__name__]
    match definition.body[ast.get_docstring(definition) is not None :]:
        case [ast.Return(value=ast.expr() as body) | ast.Expr(value=body)]:
            if not any(isinstance(node, _OWN_SCOPE) for node in ast.walk(body)):
                uses: dict[str, list[bool]] = {}
                for name, is_sure in _names_in(body, True):
                    uses.setdefault(name, []).append(is_sure)
                parameters = [parameter.arg for parameter in definition.args.args]
                return Template(body, parameters, uses, vars(builtins) | function.__globals__)
    return None


@cache
def _definitions(module: ModuleType) -> dict[str, ast.FunctionDef]:
    return {node.name: node for node in ast.parse(inspect.getsource(module)).body if isinstance(node, ast.FunctionDef)}


def _names_in(node: ast.AST, is_sure: bool) -> Iterator[tuple[str, bool]]:
    if isinstance(node, ast.Name):
        yield node.id, is_sure
    operands = [child for child in ast.iter_child_nodes(node) if isinstance(child, ast.expr | ast.keyword)]
    always = 1 if isinstance(node, ast.IfExp | ast.BoolOp) else 2 if isinstance(node, ast.Compare) else len(operands)
    for position, operand in enumerate(operands):
        yield from _names_in(operand, is_sure and position < always)


def _is_atom(node: ast.expr) -> bool:
    return isinstance(node, ast.Name | ast.Constant)


@dataclass
class TemplateUse:
    """One use of a template."""

    template: Template
    arguments: dict[str, ast.expr]
    known: dict[str, Any]
    """The values of what is not to be looked up in play, by its source text: `tables`, `machine.tables`."""
    suffix: str
    """Makes the names of temporary variables unique."""
    constant: Callable[[object], ast.expr]
    position: dict[str, Any]

    def copy(self, node: Any) -> Any:
        if isinstance(node, list):
            return [*map(self.copy, node)]
        if not isinstance(node, ast.expr | ast.keyword):
            return node
        if isinstance(node, ast.Name | ast.Attribute):
            if (value := self.static(node)) is not _DYNAMIC:
                return self.constant(value)
            if isinstance(node, ast.Name):
                return self.name(node)
            if node.attr == "slots":
                return ast.Name("S", ast.Load(), **self.position)
        return type(node)(*[self.copy(getattr(node, name)) for name in node._fields], **self.position)

    def static(self, node: ast.expr) -> Any:
        if isinstance(node, ast.Name):
            is_global = node.id not in self.template.parameters
            return (self.template.namespace if is_global else self.known).get(node.id, _DYNAMIC)
        if not isinstance(node, ast.Attribute):
            return _DYNAMIC
        if (owner := self.static(node.value)) is not _DYNAMIC:
            return getattr(owner, node.attr)
        return self.known["tables"] if node.attr == "tables" else _DYNAMIC

    def name(self, node: ast.Name) -> ast.expr:
        temporary = node.id + self.suffix
        argument = self.arguments.get(node.id, ast.Name(temporary, node.ctx, **self.position))
        if _is_atom(argument) or len(self.template.uses[node.id]) == 1:
            return argument
        self.arguments[node.id] = ast.Name(temporary, ast.Load(), **self.position)
        return ast.NamedExpr(ast.Name(temporary, ast.Store(), **self.position), argument, **self.position)
