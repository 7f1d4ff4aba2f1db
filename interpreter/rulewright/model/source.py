"""The values of a pack as the author wrote them, and their syntax trees."""

import re
from collections.abc import Iterator
from functools import lru_cache

from rulewright.diagnostics import RulesError, Span
from rulewright.language import syntax
from rulewright.language.parser import parse_effect, parse_formula
from rulewright.packs.nodes import Node

_WITH_DECIMALS = re.compile(r"(-?[0-9]+)[.,]00?")
"""A whole number, as a spreadsheet may write it. Three zeros could be a thousand, and stay an error."""


class WrittenValue:
    """One value of a declaration, for a tool to quote, put into words or point at. It is false if it was left out."""

    def __init__(self, node: Node, is_given: bool = True) -> None:
        self._node, self._is_given = node, is_given
        self.span: Span = node.span
        self.key_span: Span = node.where

    def __bool__(self) -> bool:
        return self._is_given

    @property
    def text(self) -> str:
        """A list or a mapping comes as one line of YAML."""
        if self._node.is_text:
            return self._node.text.strip()
        from rulewright.packs.yaml_writer import on_one_line  # slow to import

        return on_one_line(self._node.plain())

    @property
    def formula(self) -> syntax.Expression:
        return formula_in(self._node)

    @property
    def effect(self) -> syntax.Block:
        return effect_in(self._node)


def sources_under(node: Node, prefix: str = "") -> Iterator[tuple[str, WrittenValue]]:
    """The values of a mapping and of the mappings inside it, each with its dotted path."""
    for key, child in node.entries.items():
        if isinstance(child.value, dict):
            yield from sources_under(child, f"{prefix}{key}.")
        else:
            yield f"{prefix}{key}", WrittenValue(child)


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
