"""Runs Lark on a text. Importing it and analysing the grammar are slow, so only a text that is not cached does it."""

from collections.abc import Callable, Iterator
from functools import cache, partial
from typing import Any

from lark import Lark, Token, Tree, UnexpectedCharacters, UnexpectedToken
from lark.lark import PostLex

from rulewright.diagnostics import RulesError, Span
from rulewright.language.builder import DEEPEST, Part
from rulewright.language.grammar import grammar, keywords
from rulewright.language.mistakes import (
    UnparsedError,
    never_closed,
    out_of_line,
    unexpected_character,
    unexpected_token,
)

_BRACKETS = ("LPAR", "RPAR", "LBRACKET", "RBRACKET")
"""The grammar keeps these only so that spans include them."""
_OPENERS = ("LPAR", "LBRACKET", "_CALL", "_INDEX")
_CLOSERS = ("RPAR", "RBRACKET")


def _mistake_at(line: int, column: int, worded: Callable[[Span], RulesError]) -> UnparsedError:
    return UnparsedError(lambda locate: worded(locate(line, column, 1)))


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
            raise _mistake_at(last.line or 1, last.column or 1, never_closed)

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
                raise _mistake_at(line, indent + 1, out_of_line)
            yield marker("_DEDENT")


@cache
def _lark() -> Lark:
    # The basic lexer, because the contextual one would read `ifx` as `if x`.
    return Lark(
        grammar(),
        parser="lalr",
        lexer="basic",
        start=["effect", "formula", "type_name"],
        postlex=_Indentation(),
        propagate_positions=True,
    )


def parse_tree(text: str, start: str) -> Part:
    try:
        return _plain(_lark().parse(text, start=start), 0)
    except UnexpectedCharacters as error:
        raise _mistake_at(error.line, error.column, partial(unexpected_character, error.char)) from None
    except UnexpectedToken as error:
        raise UnparsedError(partial(unexpected_token, error, text, keywords=keywords())) from None


def _plain(part: Tree[Token] | Token, depth: int) -> Part:
    """What is nested too deeply is left out, since the builder refuses it."""
    at: Any = part
    if isinstance(part, Token):
        return part.type, at.line, at.column, _length(at), part.value
    children: list[Part | None] = [
        None if child is None else _plain(child, depth + 1)
        for child in (part.children if depth <= DEEPEST else ())
        if getattr(child, "type", None) not in _BRACKETS
    ]
    rule, at = str(part.data), part.meta
    return (rule, 1, 1, 1, children) if at.empty else (rule, at.line, at.column, _length(at), children)


def _length(at: Any) -> int:
    return max(at.end_column - at.column, 1) if at.end_line == at.line else 0
