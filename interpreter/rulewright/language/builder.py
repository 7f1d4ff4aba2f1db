"""Builds the syntax tree from the parse tree.

A rule or alias of the grammar, such as `while_`, makes the node of that name from its span and its parts. Where the
parts are not just the node's fields, a method here has the rule's name. A string arrives as a `Text`,
and any other token as a `Name`.
"""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import reduce
from typing import Any

from rulewright.diagnostics import RulesError, Span, limits
from rulewright.language import syntax as s

Locate = Callable[[int, int, int], Span]
"""From a line, column and length within the parsed text to a place in the author's file."""
Part = tuple[str, int, int, int, "str | list[Part | None]"]
"""The parse tree, as plain data: a rule or a token's type, its line, column and length, and its parts or its text.

The length is 0 if it goes on past its first line.
"""
Declining = tuple[s.Text | None, s.Block]
Prompt = s.Text | None
Collection = tuple[s.Expression, s.Expression | None]

_WORDS = {"true": True, "false": False, "none": None}
# A chain such as `a + b + c` deepens the tree without being nested, so the tree gets more room than YAML does.
DEEPEST = 2 * limits.NESTING


class Builder:
    def __init__(self, locate: Locate, parse_formula: Callable[[str, Span], s.Expression]) -> None:
        self._locate = locate
        self._parse_formula = parse_formula

    def build(self, part: Part, depth: int = 0) -> Any:
        name, line, column, length, content = part
        span = self._locate(line, column, length)
        if not length:
            span = Span(span.file, span.line, span.column, len(span.source_line) - span.column + 1)
        if isinstance(content, str):
            return self._text(span, content) if name == "STRING" else s.Name(span, " ".join(content.split()))
        if depth > DEEPEST:
            raise RulesError.at(span, "limit", "This is nested too deeply.", "Give some of its parts names with `let`.")
        make = getattr(self, name, None) or getattr(s, name.title().replace("_", ""))
        return make(span, *[child and self.build(child, depth + 1) for child in content])

    def _text(self, span: Span, quoted: str) -> s.Text:
        parts: list[str | s.Expression] = []
        for match in re.finditer(r"\{([^{}]+)\}|[^{}]+|.", quoted[1:-1]):
            at = replace(span, column=span.column + 1 + match.start(), length=1)
            if match[0] in "{}":
                raise RulesError.at(at, "syntax", "In a text, `{` and `}` go round something to show: `{token}`.")
            parts.append(self._parse_formula(match[1], replace(at, column=at.column + 1)) if match[1] else match[0])
        return s.Text(span, tuple(parts))

    # ---- Lists, and rules with one part

    def _as_tuple(self, _: Span, *parts: Any) -> tuple[Any, ...]:
        return parts

    def _only_part(self, _: Span, value: s.Expression) -> s.Expression:
        return value

    effect = suite = branches = arguments = collection = phrase = type_name = _as_tuple
    formula = group = name = string = _only_part

    # ---- Statements

    def change(self, span: Span, target: s.Expression, sign: s.Name, value: s.Expression) -> s.Statement:
        return s.Assign(span, target, s.Binary(span, sign.id[0], target, value))

    def event(self, span: Span, name: s.Name, part: s.Name | None) -> s.Name:
        return s.Name(span, f"{name.id}.{part.id}") if part else name

    def _moment(self, phrase: s.Name, event: s.Name) -> s.Moment:
        words = phrase.id.split()
        return s.Moment(event, "end" in words, "next" in words, "my" in words)

    def delay(self, span: Span, phrase: s.Name, event: s.Name, body: s.Block) -> s.Statement:
        return s.Delay(span, self._moment(phrase, event), body)

    def until(self, span: Span, change: s.Assign, phrase: s.Name, event: s.Name) -> s.Statement:
        return s.Until(span, change, self._moment(phrase, event))

    def verb(self, span: Span, name: s.Name, subject: s.Expression, *rest: Any) -> s.Statement:
        return s.Verb(span, name, subject, rest[:-1], rest[-1])

    def _query(self, name: s.Name, collection: Collection) -> s.Query:
        source, condition = collection
        return s.Query(source.span.through((condition or source).span), name, source, condition)

    def choice(
        self, span: Span, name: s.Name, items: Collection, prompt: Prompt, label: Prompt, *words: s.Name | None
    ) -> s.Choose:
        manner = next((word.id for word in words if word), "")
        return s.Choose(span, name, self._query(name, items), prompt, manner, words[-1] is not None, label)

    def else_if(self, span: Span, condition: s.Expression, *blocks: s.Block) -> s.Block:
        return (s.If(span, condition, *blocks),)

    def if_possible(self, span: Span, *blocks: s.Block) -> s.Statement:
        return s.If(span, None, *blocks)

    def for_(self, span: Span, name: s.Name, items: Collection, body: s.Block) -> s.Statement:
        return s.For(span, self._query(name, items), body)

    def for_in_any_order(self, span: Span, name: s.Name, items: Collection, prompt: Prompt, body: s.Block) -> s.For:
        return s.For(span, self._query(name, items), body, True, prompt)

    def may(self, span: Span, question: Prompt | s.Choose, then: s.Block, refusal: Declining | None) -> s.Statement:
        return s.May(span, question, then, *(refusal or ()))

    def refusal(self, _: Span, *parts: Any) -> Declining:
        return parts[0] if len(parts) > 1 else None, parts[-1]

    def choose_branches(
        self, span: Span, count: s.Expression, _: s.Name, prompt: Prompt, branches: tuple[s.Branch, ...]
    ) -> s.Statement:
        if isinstance(count, s.Name) and count.id == "one":
            count = s.Literal(count.span, 1)
        return s.Branches(span, count, prompt, branches)

    def any_order(self, span: Span, prompt: Prompt, branches: tuple[s.Branch, ...]) -> s.Statement:
        return s.Branches(span, None, prompt, branches)

    def branch(
        self, _: Span, may: s.Name | None, name: s.Name, label: Prompt, when: s.Expression | None, body: s.Block
    ) -> s.Branch:
        return s.Branch(name, label, may is not None, when, body)

    # ---- Expressions

    def amounts(self, span: Span, *parts: s.Expression) -> s.Expression:
        if len(parts) > DEEPEST:
            raise RulesError.at(span, "limit", f"At most {DEEPEST} amounts can be joined by commas.")
        return reduce(lambda left, right: s.Binary(span, ",", left, right), parts)

    def mapping(self, span: Span, result: s.Expression, name: s.Name, items: Collection, *more: Any) -> s.Expression:
        """Each further `for` is a list inside the one before, and the whole is flattened."""
        query = replace(
            self._query(name, items), span=span, result=self.mapping(span, result, *more) if more else result
        )
        return s.Call(span, s.Name(name.span, "flatten"), (query,)) if more else query

    def where(self, span: Span, source: s.Expression, condition: s.Expression) -> s.Expression:
        if isinstance(source, s.Binary) and source.operator == "in" and isinstance(source.left, s.Name):
            return s.Query(span, source.left, source.right, condition)
        return s.Query(span, None, source, condition)

    def binary(self, span: Span, left: s.Expression, operator: s.Name, right: s.Expression) -> s.Expression:
        return s.Binary(span, operator.id, left, right)

    def unary(self, span: Span, operator: s.Name, operand: s.Expression) -> s.Expression:
        return s.Unary(span, operator.id, operand)

    def is_(self, span: Span, subject: s.Expression, negated: s.Name | None, quality: s.Name) -> s.Expression:
        test = s.Is(span, subject, quality)
        return s.Unary(span, "not", test) if negated else test

    def number(self, span: Span, digits: s.Name) -> s.Expression:
        if len(digits.id) > len(str(limits.INTEGER)) or int(digits.id) > limits.INTEGER:
            raise RulesError.at(span, "limit", f"This number is larger than the limit of {limits.INTEGER:,}.")
        return s.Literal(span, int(digits.id))

    def word(self, span: Span, word: s.Name) -> s.Expression:
        return s.Literal(span, _WORDS[word.id])

    def possible(self, span: Span, _: s.Name, statement: s.Statement) -> s.Expression:
        return s.Possible(span, (statement,))
