"""What every pass of the checker shares: the model so far, the report, and the names in scope."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Any, NoReturn

from rulewright.diagnostics import Report, RulesError, Span, did_you_mean
from rulewright.language import syntax
from rulewright.language.parser import keywords, parse_effect, parse_formula
from rulewright.model import typed_ast
from rulewright.model.declarations import Component, Field, Model, Param, Routine, Variable
from rulewright.model.listener import CheckerListener
from rulewright.model.types import PLAYER, Type
from rulewright.packs.nodes import Node, Style

_WITH_DECIMALS = re.compile(r"(-?[0-9]+)[.,]00?")
"""A whole number, as a spreadsheet may write it. Three zeros could be a thousand, and stay an error."""


def already_reported() -> NoReturn:
    """Give up on something that depends on a definition with an error of its own."""
    raise RulesError([])


@dataclass
class Context:
    model: Model
    report: Report
    unreadable: set[str]
    finish: Callable[[Routine | Param], None] = field(init=False)
    """Checks a definition now, because its type is needed."""
    later: list[Callable[[], None]] = field(default_factory=list)
    """Checks that need every event and action to be known."""

    rehearsed: Variable | typed_ast.Term | None = None
    """In a rehearsal, the name whose type is being found out."""
    listener: CheckerListener | None = None
    cells: int = 0
    """Of the boards read so far."""
    printed: dict[tuple[Field, str, Style], Any] = field(default_factory=dict)
    """The value of each text that has been found printed in a field."""

    def rehearsal(self, rehearsed: Variable | typed_ast.Term) -> Context:
        """A context in which checking leaves no trace, for finding out a type from what comes later."""
        model = replace(self.model, events=dict(self.model.events), delays=[], attributes=list(self.model.attributes))
        scratch = Context(model, Report(), set(self.unreadable), rehearsed=rehearsed)
        scratch.finish = self.finish
        return scratch

    def unknown(self, name: str, span: Span, what: str, known: Iterable[str], hint: str | None = None) -> NoReturn:
        if not self.unreadable.isdisjoint(name.split(".")):
            already_reported()
        suggestion = None if self.report.is_crowded else did_you_mean(name, known)
        raise RulesError.at(span, "unknown-name", f"{what} `{name}`.", suggestion or hint)

    def check_usable(self, name: str, span: Span) -> None:
        if name in keywords() or name in _TAKEN:
            self.unreadable.add(name)
            raise RulesError.at(span, "bad-name", f"`{name}` is a word of the language, so it cannot be a name.")


_TAKEN = ("me", "self", "it", "box", "player_count")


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
    """In a block that runs apart from the effect around it, that effect's names, which it can only read."""
    keeps_lets: bool = False
    """In a scenario, a top-level `let` is still there in its later parts."""

    @classmethod
    def of(cls, context: Context, routine: Routine) -> Scope:
        names: dict[str, Variable | typed_ast.Term] = {variable.name: variable for variable in routine.parameters}
        return cls(context, routine.me, routine, names, is_pure=routine.role == "value")

    @property
    def model(self) -> Model:
        return self.context.model

    @property
    def component(self) -> Component | None:
        return self.routine.component if self.routine else None

    def inner(self) -> Scope:
        return Scope(
            self.context, self.me, self.routine, dict(self.names), self.is_pure, self.in_loop, self.returns, self.outer
        )

    def apart(self) -> Scope:
        outer = frozenset(variable for variable in self.names.values() if isinstance(variable, Variable))
        return replace(self.inner(), in_loop=False, returns=[], outer=outer)

    def declare(self, name: syntax.Name, type_: Type) -> Variable:
        if name.id in _TAKEN:
            raise RulesError.at(
                name.span, "bad-name", f"`{name.id}` is a word of the language, so it cannot be a name."
            )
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


def new_me() -> Variable:
    return Variable("me", PLAYER, is_fixed=True)


def _code(node: Node) -> str:
    if not node.is_text or node.is_blank:
        found = "nothing" if node.is_blank else "a list" if node.items else "`key: value` entries"
        hint = "If it is meant as one text, write `|` after the key and the text on the lines below."
        raise RulesError.at(node.where, "bad-value", f"A value or an effect is needed here, not {found}.", hint)
    if node.style == "folded":
        hint = "Write `|` after the key, and the lines below it."
        raise RulesError.at(node.span, "yaml", "YAML joins these lines into one.", hint)
    return node.text


# A pack is checked for each player count and each expansion, and most of its nodes are the same in all.
@lru_cache(maxsize=20_000)
def formula_in(node: Node) -> syntax.Expression:
    """A YAML list reads as a list of the language."""
    if isinstance(node.value, tuple):
        return syntax.ListOf(node.span, tuple(map(formula_in, node.value)))
    if node.text in ("True", "TRUE", "False", "FALSE"):  # as spreadsheets write them
        return syntax.Literal(node.span, node.text[0] == "T")
    if whole := _WITH_DECIMALS.fullmatch(node.text):
        return parse_formula(whole[1], node.span)
    return parse_formula(_code(node), node.span)


@lru_cache(maxsize=20_000)
def effect_in(node: Node) -> syntax.Block:
    return parse_effect(_code(node), node.span)
