"""Builds the syntax tree from Lark's parse tree. Each method is named for a rule or alias of the grammar."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import replace
from functools import reduce
from typing import Any

from lark import Token, Tree

from rulewright.diagnostics import RulesError, Span, limits
from rulewright.language import syntax as s

Locate = Callable[[int, int, int], Span]
"""From a line, column and length within the parsed text to a place in the author's file."""
Otherwise = s.Block | None
Refusal = tuple[s.Text | None, s.Block]
Collection = tuple[s.Expression, s.Expression | None]

_WORDS = {"true": True, "false": False, "none": None}
# A chain such as `a + b + c` deepens the tree without being nested, so the tree gets more room than YAML does.
_DEEPEST = 2 * limits.NESTING


class Builder:
    def __init__(self, locate: Locate, parse_formula: Callable[[str, Span], s.Expression]) -> None:
        self._locate = locate
        self._parse_formula = parse_formula

    def build(self, tree: Tree[Token] | Token | None, depth: int = 0) -> Any:
        if not isinstance(tree, Tree):
            return tree
        span = self._span(tree)
        if depth > _DEEPEST:
            raise RulesError.at(span, "limit", "This is nested too deeply.", "Give some of its parts names with `let`.")
        return getattr(self, str(tree.data))(span, *(self.build(child, depth + 1) for child in tree.children))

    def _span(self, part: Tree[Token] | Token) -> Span:
        at: Any = part.meta if isinstance(part, Tree) else part
        if getattr(at, "empty", False):
            return self._locate(1, 1, 1)
        span = self._locate(at.line, at.column, max(at.end_column - at.column, 1))
        return span if at.end_line == at.line else replace(span, length=len(span.source_line) - span.column + 1)

    def _name(self, token: Token) -> s.Name:
        return s.Name(self._span(token), " ".join(token.split()))

    def _text(self, token: Token | None) -> s.Text | None:
        return None if token is None else self.string(self._span(token), token)

    # ---- Entry points and lists

    def _as_tuple(self, _: Span, *parts: Any) -> tuple[Any, ...]:
        return parts

    effect = suite = branches = arguments = collection = _as_tuple

    def formula(self, _: Span, value: s.Expression) -> s.Expression:
        return value

    def type_name(self, _: Span, *words: Token) -> tuple[s.Name, ...]:
        return tuple(map(self._name, words))

    # ---- Statements

    def labelled(self, span: Span, label: Token, statement: s.Statement) -> s.Statement:
        return s.Labelled(span, self._name(label), statement)

    def let(self, span: Span, name: Token, value: s.Expression) -> s.Statement:
        return s.Let(span, self._name(name), value)

    def assign(self, span: Span, target: s.Expression, value: s.Expression) -> s.Statement:
        return s.Assign(span, target, value)

    def change(self, span: Span, target: s.Expression, sign: Token, value: s.Expression) -> s.Statement:
        return s.Assign(span, target, s.Binary(span, sign[0], target, value))

    def run(self, span: Span, callee: s.Expression) -> s.Statement:
        return s.Run(span, callee)

    def verb(self, span: Span, name: Token, subject: s.Expression, *rest: Any) -> s.Statement:
        return s.Verb(span, self._name(name), subject, rest[:-1], self._text(rest[-1]))

    def phrase(self, _: Span, word: Token, value: s.Expression) -> tuple[s.Name, s.Expression]:
        return self._name(word), value

    def _query(self, name: Token, collection: Collection) -> s.Query:
        source, condition = collection
        return s.Query(source.span.through((condition or source).span), self._name(name), source, condition)

    def choice(self, span: Span, name: Token, items: Collection, prompt: Token | None, how: Token | None) -> s.Choose:
        manner = self._name(how).id if how else ""
        return s.Choose(span, self._name(name), self._query(name, items), self._text(prompt), manner)

    def require(self, span: Span, condition: s.Expression, reason: Token | None) -> s.Statement:
        return s.Require(span, condition, self._text(reason))

    def return_(self, span: Span, value: s.Expression | None) -> s.Statement:
        return s.Return(span, value)

    def end(self, span: Span, scope: Token) -> s.Statement:
        return s.End(span, self._name(scope))

    def stop(self, span: Span) -> s.Statement:
        return s.Stop(span)

    def if_(self, span: Span, condition: s.Expression, then: s.Block, otherwise: Otherwise) -> s.Statement:
        return s.If(span, condition, then, otherwise or ())

    def else_if(self, span: Span, condition: s.Expression, then: s.Block, otherwise: Otherwise) -> s.Block:
        return (self.if_(span, condition, then, otherwise),)

    def if_possible(self, span: Span, then: s.Block, otherwise: Otherwise) -> s.Statement:
        return s.If(span, None, then, otherwise or ())

    def for_(self, span: Span, name: Token, items: Collection, body: s.Block) -> s.Statement:
        return s.For(span, self._query(name, items), body)

    def for_in_any_order(
        self, span: Span, name: Token, items: Collection, prompt: Token | None, body: s.Block
    ) -> s.Statement:
        return s.For(span, self._query(name, items), body, True, self._text(prompt))

    def while_(self, span: Span, condition: s.Expression, body: s.Block) -> s.Statement:
        return s.While(span, condition, body)

    def repeat(self, span: Span, times: s.Expression, body: s.Block) -> s.Statement:
        return s.Repeat(span, times, body)

    def as_(self, span: Span, player: s.Expression, body: s.Block) -> s.Statement:
        return s.As(span, player, body)

    def may(self, span: Span, prompt: Token | None, then: s.Block, refusal: Refusal | None) -> s.Statement:
        return s.May(span, self._text(prompt), then, *(refusal or (None, ())))

    def may_choose(self, span: Span, choice: s.Choose, then: s.Block, refusal: Refusal | None) -> s.Statement:
        return s.May(span, choice, then, *(refusal or (None, ())))

    def refusal(self, _: Span, *parts: Any) -> Refusal:
        return self._text(parts[0]) if len(parts) > 1 else None, parts[-1]

    def choose_branches(
        self, span: Span, count: s.Expression, _: Token, prompt: Token | None, branches: tuple[s.Branch, ...]
    ) -> s.Statement:
        if isinstance(count, s.Name) and count.id == "one":
            count = s.Literal(count.span, 1)
        return s.Branches(span, count, self._text(prompt), branches)

    def any_order(self, span: Span, prompt: Token | None, branches: tuple[s.Branch, ...]) -> s.Statement:
        return s.Branches(span, None, self._text(prompt), branches)

    def branch(
        self, _: Span, may: Token | None, name: Token, label: Token | None, when: s.Expression | None, body: s.Block
    ) -> s.Branch:
        return s.Branch(self._name(name), self._text(label), may is not None, when, body)

    def best(self, span: Span, formula: s.Expression, body: s.Block) -> s.Statement:
        return s.Best(span, formula, body)

    def delay(self, span: Span, scope: Token, body: s.Block) -> s.Statement:
        return s.Delay(span, self._name(scope), body)

    # ---- Expressions

    def amounts(self, span: Span, *parts: s.Expression) -> s.Expression:
        if len(parts) > _DEEPEST:
            raise RulesError.at(span, "limit", f"At most {_DEEPEST} amounts can be joined by commas.")
        return reduce(lambda left, right: s.Binary(span, ",", left, right), parts)

    def mapping(self, span: Span, result: s.Expression, name: Token, items: Collection) -> s.Expression:
        return replace(self._query(name, items), span=span, result=result)

    def where(self, span: Span, source: s.Expression, condition: s.Expression) -> s.Expression:
        if isinstance(source, s.Binary) and source.operator == "in" and isinstance(source.left, s.Name):
            return s.Query(span, source.left, source.right, condition)
        return s.Query(span, None, source, condition)

    def conditional(self, span: Span, then: s.Expression, test: s.Expression, otherwise: s.Expression) -> s.Expression:
        return s.Conditional(span, then, test, otherwise)

    def binary(self, span: Span, left: s.Expression, operator: Token, right: s.Expression) -> s.Expression:
        return s.Binary(span, self._name(operator).id, left, right)

    def unary(self, span: Span, operator: Token, operand: s.Expression) -> s.Expression:
        return s.Unary(span, str(operator), operand)

    def is_(self, span: Span, subject: s.Expression, negated: Token | None, quality: Token) -> s.Expression:
        test = s.Is(span, subject, self._name(quality))
        return s.Unary(span, "not", test) if negated else test

    def quantity(self, span: Span, amount: s.Expression, resource: s.Expression) -> s.Expression:
        return s.Quantity(span, amount, resource)

    def number(self, span: Span, digits: Token) -> s.Expression:
        if len(digits) > len(str(limits.INTEGER)) or int(digits) > limits.INTEGER:
            raise RulesError.at(span, "limit", f"This number is larger than the limit of {limits.INTEGER:,}.")
        return s.Literal(span, int(digits))

    def string(self, span: Span, quoted: Token) -> s.Text:
        parts: list[str | s.Expression] = []
        for match in re.finditer(r"\{([^{}]+)\}|[^{}]+|.", quoted[1:-1]):
            at = replace(span, column=span.column + 1 + match.start(), length=1)
            if match[0] in "{}":
                raise RulesError.at(at, "syntax", "In a text, `{` and `}` go round something to show: `{token}`.")
            parts.append(self._parse_formula(match[1], replace(at, column=at.column + 1)) if match[1] else match[0])
        return s.Text(span, tuple(parts))

    def word(self, span: Span, word: Token) -> s.Expression:
        return s.Literal(span, _WORDS[word])

    def list_(self, span: Span, _: Token, items: tuple[s.Expression, ...] | None, __: Token) -> s.Expression:
        return s.ListOf(span, items or ())

    def possible(self, span: Span, _: Token, statement: s.Statement, __: Token) -> s.Expression:
        return s.Possible(span, (statement,))

    def name(self, _: Span, name: Token) -> s.Expression:
        return self._name(name)

    def group(self, _: Span, __: Token, inner: s.Expression, ___: Token) -> s.Expression:
        return inner

    def field(self, span: Span, subject: s.Expression, name: Token) -> s.Expression:
        return s.Field(span, subject, self._name(name))

    def call(self, span: Span, callee: s.Expression, given: tuple[s.Expression, ...] | None, _: Token) -> s.Expression:
        return s.Call(span, callee, given or ())

    def index(self, span: Span, subject: s.Expression, keys: tuple[s.Expression, ...], _: Token) -> s.Expression:
        return s.Index(span, subject, keys)
