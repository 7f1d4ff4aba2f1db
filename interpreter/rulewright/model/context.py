"""What every pass of the checker shares: the model so far, the report, and the names in scope."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, NoReturn, Protocol, TypeVar

from rulewright.diagnostics import Report, RulesError, Span, did_you_mean
from rulewright.language import syntax
from rulewright.language.grammar import TAKEN_NAMES, keywords
from rulewright.model import typed_ast
from rulewright.model.declarations import Board, Field, Model, Param, Routine, Variable
from rulewright.model.types import PLAYER, Type
from rulewright.packs.nodes import Node, Style

_Item = TypeVar("_Item")


def already_reported() -> NoReturn:
    """Give up on something that depends on a definition with an error of its own."""
    raise RulesError([])


def usable(type_: Type) -> Type:
    return already_reported() if type_.kind == "broken" else type_


class CheckerListener(Protocol):
    """How an editor follows the checker, to learn what each name means and what could stand in its place.

    Each method is called before the checker looks the name up, so unknown names are seen too.
    """

    def statement(self, scope: Scope, node: syntax.Statement) -> None: ...

    def expression(self, scope: Scope, node: syntax.Expression, expected: Type | None) -> None: ...

    def member(self, scope: Scope, subject: typed_ast.Term, name: syntax.Name) -> None:
        """`subject.name`."""

    def quality(self, scope: Scope, subject: typed_ast.Term, name: syntax.Name) -> None:
        """`subject is name`."""

    def cell(self, board: Board, key: syntax.Expression) -> None:
        """`board[key]`, on a board whose cells have names."""

    def binding(self, name: syntax.Name, variable: Variable) -> None:
        """A new local name."""


@dataclass
class Context:
    model: Model
    report: Report
    unreadable: set[str]
    finish: Callable[[Routine | Param], None] = field(init=False)
    """Checks a definition now, because its type is needed."""
    later: list[Callable[[], None]] = field(default_factory=list)
    """Checks that need every event and action to be known."""

    inferred: Variable | typed_ast.Term | None = None
    """In a dry run, the name whose type is being inferred."""
    listener: CheckerListener | None = None
    is_for_scenarios: bool = False
    cells: int = 0
    """How many cells the boards read so far have."""
    printed: dict[tuple[Field, str, Style], Any] = field(default_factory=dict)
    """A cache of the constants printed in fields, by field and text."""

    def dry_run(self, inferred: Variable | typed_ast.Term) -> Context:
        """A context in which checking leaves no trace, to infer the type of a name from later lines."""
        model = replace(
            self.model,
            events=dict(self.model.events),
            delays=[],
            effect_values=[],
            attributes=list(self.model.attributes),
        )
        scratch = Context(model, Report(), set(self.unreadable), inferred=inferred)
        scratch.finish = self.finish
        return scratch

    def unknown(self, name: str, span: Span, what: str, known: Iterable[str], hint: str | None = None) -> NoReturn:
        if not self.unreadable.isdisjoint(name.split(".")):
            already_reported()
        suggestion = None if self.report.has_many_errors else did_you_mean(name, known)
        raise RulesError.at(span, "unknown-name", f"{what} `{name}`.", suggestion or hint)

    def lookup(self, name: Node, known: Mapping[str, _Item], what: str, hint: str | None = None) -> _Item:
        if name.text not in known:
            self.unknown(name.text, name.span, what, known, hint)
        return known[name.text]

    def read_each(self, read: Callable[[Context, _Item], None], items: Iterable[_Item]) -> None:
        """An error costs only its own item."""
        for item in items:
            with self.report.recovering():
                read(self, item)

    def check_usable(self, name: str, span: Span) -> None:
        if name in keywords() or name in TAKEN_NAMES:
            self.unreadable.add(name)
            raise _reserved(name, span)


@dataclass
class Scope:
    context: Context
    me: Variable | None
    """None in a constant, which is worked out before there are players."""
    routine: Routine | None = None
    names: dict[str, Variable | typed_ast.Term] = field(default_factory=dict)
    is_pure: bool = True
    in_loop: bool = False
    returns: list[typed_ast.Return] = field(default_factory=list)
    outer: frozenset[Variable] = frozenset()
    """In `at end of` and `best by`, the variables of the enclosing effect, which are read-only there."""
    keeps_lets: bool = False
    """In a scenario, a top-level `let` is still there in its later parts."""

    @classmethod
    def of(cls, context: Context, routine: Routine) -> Scope:
        names: dict[str, Variable | typed_ast.Term] = {variable.name: variable for variable in routine.parameters}
        return cls(context, routine.me, routine, names, is_pure=routine.role == "value")

    @property
    def model(self) -> Model:
        return self.context.model

    def inner(self) -> Scope:
        return replace(self, names=dict(self.names), keeps_lets=False)

    def detached(self) -> Scope:
        outer = frozenset(variable for variable in self.names.values() if isinstance(variable, Variable))
        return replace(self.inner(), in_loop=False, returns=[], outer=outer)

    def declare(self, name: syntax.Name, type_: Type) -> Variable:
        if name.id in TAKEN_NAMES:
            raise _reserved(name.id, name.span)
        variable = self.names[name.id] = Variable(name.id, type_)
        if listener := self.context.listener:
            listener.binding(name, variable)
        return variable

    def player(self, span: Span) -> typed_ast.Term:
        if self.me is None:
            raise not_constant(span)
        return typed_ast.Local(span, PLAYER, self.me)


def not_constant(span: Span) -> RulesError:
    hint = "Use numbers, params and `player_count`. Otherwise set state in `setup`, and declare a field as a `formula`."
    return RulesError.at(span, "not-constant", "This must be known before the game starts.", hint)


def _reserved(name: str, span: Span) -> RulesError:
    return RulesError.at(span, "bad-name", f"`{name}` is a word of the language, so it cannot be a name.")
