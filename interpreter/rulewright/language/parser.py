"""Parses effects, formulas and type names, and maps positions back into the author's file."""

import re
from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from lark import Lark, Token, Tree, UnexpectedCharacters, UnexpectedToken
from lark.lark import PostLex

from rulewright.diagnostics import RulesError, Span
from rulewright.language import syntax
from rulewright.language.builder import Builder, Locate
from rulewright.language.mistakes import never_closed, out_of_line, unexpected_character, unexpected_token

_OPENERS = ("LPAR", "LBRACKET", "_CALL", "_INDEX")
_CLOSERS = ("RPAR", "RBRACKET")


class _LayoutError(Exception):
    def __init__(self, line: int, column: int, worded: Callable[[Span], RulesError]) -> None:
        self.line, self.column, self.worded = line, column, worded


class _Indentation(PostLex):
    """Turns leading spaces into indent and dedent tokens. A line goes on while a bracket is open.

    Lark's own Indenter keeps state between parses and reports no positions.
    """

    always_accept = ("_NEWLINE",)

    def process(self, stream: Iterator[Token]) -> Iterator[Token]:
        levels, open_brackets = [0], []
        for token in stream:
            if token.type in _OPENERS:
                open_brackets.append(token)
            elif token.type in _CLOSERS and open_brackets:
                open_brackets.pop()
            if token.type != "_NEWLINE":
                yield token
            elif not open_brackets:
                yield token
                yield from self._changes_of_level(token, levels)
        if open_brackets:
            last = open_brackets[-1]
            raise _LayoutError(last.line or 1, last.column or 1, never_closed)

    def _changes_of_level(self, newline: Token, levels: list[int]) -> Iterator[Token]:
        indent, line = len(newline.rpartition("\n")[2]), newline.end_line or 1

        def marker(kind: str) -> Token:
            return Token(kind, "", newline.end_pos, line, indent + 1, line, indent + 1, newline.end_pos)

        if indent > levels[-1]:
            levels.append(indent)
            yield marker("_INDENT")
        while indent < levels[-1]:
            levels.pop()
            if indent > levels[-1]:
                raise _LayoutError(line, indent + 1, out_of_line)
            yield marker("_DEDENT")


@cache
def _lark() -> Lark:
    grammar = Path(__file__).with_name("grammar.lark").read_text(encoding="utf-8")
    # The basic lexer, because the contextual one would read `ifx` as `if x`.
    return Lark(
        grammar,
        parser="lalr",
        lexer="basic",
        start=["effect", "formula", "type_name"],
        postlex=_Indentation(),
        propagate_positions=True,
    )


@cache
def keywords() -> frozenset[str]:
    """The words that cannot be names."""
    words = (terminal.pattern.value for terminal in _lark().terminals if terminal.pattern.type == "str")
    return frozenset(word for word in words if word.isalpha())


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
@lru_cache(maxsize=5_000)
def _tree(text: str, start: str) -> Tree[Token]:
    return _lark().parse(text, start=start)


def _parse(text: str, origin: Span, start: str) -> Any:
    locate = _locator(text, origin, is_one_line=start != "effect")
    if start != "effect":
        text = re.sub(
            r'("[^"\n]*"|\u201c[^\u201d\n]*\u201d)|#[^\n]*', lambda match: match[1] or " " * len(match[0]), text
        ).replace("\n", " ")
    try:
        tree = _tree(text, start)
    except _LayoutError as error:
        raise error.worded(locate(error.line, error.column, 1)) from None
    except UnexpectedCharacters as error:
        raise unexpected_character(error.char, locate(error.line, error.column, 1)) from None
    except UnexpectedToken as error:
        raise unexpected_token(error, text, locate, keywords()) from None
    return Builder(locate, parse_formula).build(tree)


def _locator(text: str, origin: Span, is_one_line: bool) -> Locate:
    """A formula is parsed as one line, however many it was written on."""
    lines = text.split("\n")

    @cache
    def margin(line: int) -> int:
        """In a sheet, a cell's further lines start at the left edge."""
        written = Span(origin.file, origin.line + line - 1).source_line
        is_aligned = line == 1 or written.startswith("".join(lines[line - 1 : line]), origin.column - 1)
        return origin.column - 1 if is_aligned else 0

    def locate(line: int, column: int, length: int) -> Span:
        if is_one_line:
            line, column = text.count("\n", 0, column - 1) + 1, column - 1 - text.rfind("\n", 0, column - 1)
        return Span(origin.file, origin.line + line - 1, column + margin(line), length)

    return locate
