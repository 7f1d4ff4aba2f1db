"""Parses effects, formulas and type names, and maps positions back into the author's file."""

import re
import sys
from functools import lru_cache
from typing import Any

from rulewright import disk_cache
from rulewright.diagnostics import Span
from rulewright.language import syntax
from rulewright.language.builder import Builder, Locate, Part
from rulewright.language.grammar import keywords as keywords
from rulewright.language.mistakes import UnparsedError

_CALLS_FOR_LARK = 300
_TEXT_OR_COMMENT = re.compile(r'("[^"\n]*"|\u201c[^\u201d\n]*\u201d)|#[^\n]*')


def parse_effect(text: str, origin: Span) -> syntax.Block:
    """`origin` is where the text starts in its file; each further line starts below it, in the same column."""
    block: syntax.Block = _parse(f"{text}\n", origin, "effect")
    return block


def parse_formula(text: str, origin: Span) -> syntax.Expression:
    if text.isascii() and text.isidentifier() and text not in keywords():  # common, and not worth the parser's time
        return syntax.Name(Span(origin.file, origin.line, origin.column, len(text)), text)
    formula: syntax.Expression = _parse(text, origin, "formula")
    return formula


def is_block(text: str) -> bool:
    """Whether a value is written as statements that end in `return`, and not as one formula."""
    return bool(re.search(r"^ *(let|return) |: *return ", text, re.MULTILINE))


def parse_type(text: str, origin: Span) -> tuple[syntax.Name, ...]:
    words: tuple[syntax.Name, ...] = _parse(text, origin, "type_name")
    return words


# Cached by text and not by place: many cards and scenarios have the same text, and an edit only moves those below it.
@lru_cache(maxsize=20_000)
def _tree(text: str, start: str) -> Part:
    tree: Part | None = disk_cache.recall("parsed", start, text)
    if tree is None:
        # Lark gets extra room on the stack, or how deeply definitions can nest would depend on what is cached.
        sys.setrecursionlimit(sys.getrecursionlimit() + _CALLS_FOR_LARK)
        try:
            from rulewright.language.lark_parser import parse_tree

            tree = parse_tree(text, start)
            disk_cache.keep(lambda: tree, "parsed", start, text)
        finally:
            sys.setrecursionlimit(sys.getrecursionlimit() - _CALLS_FOR_LARK)
    return tree


def _parse(text: str, origin: Span, start: str) -> Any:
    locate = _locator(text, origin, is_one_line=start != "effect")
    if start != "effect":
        text = _TEXT_OR_COMMENT.sub(lambda match: match[1] or " " * len(match[0]), text).replace("\n", " ")
    try:
        tree = _tree(text, start)
    except UnparsedError as error:
        raise error.worded(locate) from None
    return Builder(locate, parse_formula).build(tree)


def _locator(text: str, origin: Span, is_one_line: bool) -> Locate:
    """A formula is parsed as one line, however many it was written on."""
    file, lines, margins = origin.file, text.split("\n"), {1: origin.column - 1}
    is_joined = is_one_line and len(lines) > 1

    def margin(line: int) -> int:
        """In a sheet, a cell's further lines start at the left edge."""
        written = Span(file, origin.line + line - 1).source_line
        return origin.column - 1 if written.startswith("".join(lines[line - 1 : line]), origin.column - 1) else 0

    def locate(line: int, column: int, length: int) -> Span:
        if is_joined:
            line, column = text.count("\n", 0, column - 1) + 1, column - 1 - text.rfind("\n", 0, column - 1)
        if line not in margins:
            margins[line] = margin(line)
        return Span(file, origin.line + line - 1, column + margins[line], length)

    return locate
