"""How an editor follows the checker, to learn what each name means and what could stand in its place."""

from __future__ import annotations

from typing import TYPE_CHECKING, Protocol

if TYPE_CHECKING:
    from rulewright.language import syntax
    from rulewright.model.context import Scope
    from rulewright.model.declarations import Board, Variable
    from rulewright.model.typed_ast import Term
    from rulewright.model.types import Type


class CheckerListener(Protocol):
    """Each method is called before the checker looks the name up, so unknown names are seen too."""

    def statement(self, scope: Scope, node: syntax.Statement) -> None: ...

    def expression(self, scope: Scope, node: syntax.Expression, expected: Type | None) -> None: ...

    def member(self, scope: Scope, subject: Term, name: syntax.Name) -> None:
        """`subject.name`."""

    def quality(self, scope: Scope, subject: Term, name: syntax.Name) -> None:
        """`subject is name`."""

    def cell(self, board: Board, key: syntax.Expression) -> None:
        """`board[key]`, on a board whose cells have names."""

    def binding(self, name: syntax.Name, variable: Variable) -> None:
        """A new local name."""
