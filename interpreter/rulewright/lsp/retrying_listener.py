"""The base of the editor's listeners, which gets names out of lines that have errors."""

from collections.abc import Container, Iterator
from dataclasses import fields, replace

from rulewright.diagnostics import Report, RulesError
from rulewright.language import syntax
from rulewright.model.context import CheckerListener, Scope
from rulewright.model.declarations import Routine
from rulewright.model.statements import StatementChecker
from rulewright.model.types import Type


class RetryingListener(CheckerListener):
    """Remembers each statement and formula with its scope, to check again the lines that the checker gave up on."""

    def __init__(self) -> None:
        self._statements: list[tuple[Scope, syntax.Statement]] = []
        self._formulas: dict[tuple[Routine | None, str, int], tuple[Scope, syntax.Expression]] = {}

    def statement(self, scope: Scope, node: syntax.Statement) -> None:
        self._statements.append((scope.inner(), node))

    def expression(self, scope: Scope, node: syntax.Expression, expected: Type | None) -> None:
        if (line := (scope.routine, node.span.file.name, node.span.line)) not in self._formulas:
            self._formulas[line] = scope.inner(), node  # the first on a line is the outermost

    def revisit(self, faulty_lines: Container[tuple[str, int]]) -> None:
        """The checker leaves a line at its first error. Check each part of such a line by itself."""
        seen: list[tuple[Scope, syntax.Statement | syntax.Expression]] = [*self._statements, *self._formulas.values()]
        for scope, node in seen:
            if (node.span.file.name, node.span.line) in faulty_lines:
                quiet = replace(scope.context, report=Report(), later=[])
                quiet.finish = scope.context.finish
                for part in _parts(node):
                    _check_parts(replace(scope, context=quiet), part)


def _check_parts(scope: Scope, node: syntax.Expression) -> None:
    try:
        StatementChecker(scope).check(node)
    except RulesError:
        for part in _parts(node):
            _check_parts(scope, part)


def _parts(node: syntax.Expression | syntax.Statement) -> Iterator[syntax.Expression]:
    """The expressions inside that have the same names in scope."""
    if isinstance(node, syntax.Query):
        yield node.source
        return
    for field in fields(node):
        if field.name not in ("name", "label", "scope", "quality"):
            value = getattr(node, field.name)
            for part in value if isinstance(value, tuple) else [value]:
                part = part[1] if isinstance(part, tuple) else part  # a verb's phrase
                if isinstance(part, syntax.Expression):
                    yield part
