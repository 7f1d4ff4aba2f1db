"""Runs the YAML library on a file.

The tree is built from the parser's events, so that `no`, `010` and `3:1` stay as typed and each value keeps its
position. The places where YAML would silently read something other than what was meant are errors here.
"""

import re
from collections import deque
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import yaml

from rulewright.diagnostics import Report, RulesError, SourceFile, Span, limits
from rulewright.packs.nodes import Node, Style

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_USE_A_BLOCK = "Put the text in quotes, or write `|` after the key and the text on the lines below."
_LINE_UP = "Entries at one level must start in the same column, and what belongs to an entry further right."
_NEEDS_A_SPACE = "A key needs a space after the `:`."
_KEY_WITHOUT_SPACE = re.compile(r"[ -]*\w+(:)[^\s:]")
_FALSE_COMMENT = re.compile(r" #[^\s#]")

# What the parser says, and the same in an author's words.
_PROBLEMS = [
    ("mapping values are not allowed", "YAML did not expect a `:` here.", f"Check the indentation. {_USE_A_BLOCK}"),
    ("expected ':'", "This line needs a `:` after its key.", _LINE_UP),
    ("',' or ']'", "A `[` is not closed, or a comma is missing.", _USE_A_BLOCK),
    ("',' or '}'", "A `{` is not closed, or a comma is missing.", _USE_A_BLOCK),
    ("end of stream", "A quote is not closed.", None),
    ("cannot start any token", "A value cannot start with this character.", _USE_A_BLOCK),
    ("expected key", "This does not line up with the lines above it.", _LINE_UP),
    ("'-' indicator", "This does not line up with the list above it.", _LINE_UP),
    ("<block end>", "This does not line up with the lines above it.", _LINE_UP),
    ("document start", "This does not line up with the lines above it.", _LINE_UP),
]


def parse_yaml(file: SourceFile, report: Report) -> Node:
    try:
        return _NodeBuilder(file, report).document()
    except yaml.MarkedYAMLError as error:
        raise _reworded(error, file) from None


def _reworded(error: yaml.MarkedYAMLError, file: SourceFile) -> RulesError:
    problem = error.problem or ""
    message, hint = next(
        ((message, hint) for words, message, hint in _PROBLEMS if words in problem),
        (f"This is not valid YAML: {problem}.", _USE_A_BLOCK),
    )
    blames_the_opening = "not closed" in message or "after its key" in message
    mark = (error.context_mark if blames_the_opening else None) or error.problem_mark
    span = Span(file, mark.line + 1, mark.column + 1) if mark else Span(file)
    if "nesting depth" in problem:
        return _too_deep(span)
    if "`:`" in message:
        # YAML joins such a key to the line below it, and fails there.
        for suspect in (span, replace(span, line=span.line - 1)):
            if match := _KEY_WITHOUT_SPACE.match(suspect.source_line):
                return RulesError.at(replace(suspect, column=match.end(1)), "yaml", _NEEDS_A_SPACE)
    if "line up" in message and span.source_line[: span.column - 1].strip(" -"):
        message, hint = "YAML takes the value to have ended before this.", _USE_A_BLOCK
    elif ("line up" in message or "did not expect" in message) and (stray := _stray_line_above(span)):
        span, message, hint = stray, "This does not line up with the lines around it.", _LINE_UP
    return RulesError.at(span, "yaml", message, hint)


def _too_deep(span: Span) -> RulesError:
    return RulesError.at(span, "limit", f"This is nested more than {limits.NESTING} levels deep.")


def _stray_line_above(blamed: Span) -> Span | None:
    """YAML may accept a wrongly indented line and blame the next one. Find the line that is really at fault."""
    lines = blamed.file.lines
    written = [at for at in range(min(blamed.line, len(lines))) if lines[at].strip()[:1] not in ("", "#")]
    if len(written) < 3:
        return None
    earlier, above, here = written[-3:]
    depth = {at: len(lines[at]) - len(lines[at].lstrip()) for at in written[-3:]}

    def is_mended_by(at: int, indent: int) -> bool:
        try:
            deque(yaml.parse("\n".join([*lines[:at], " " * indent + lines[at].lstrip(), *lines[at + 1 :]]), _LOADER), 0)
        except yaml.YAMLError:
            return False
        return True

    expected = depth[earlier] + 2 * lines[earlier].rstrip().endswith(":")
    if is_mended_by(above, depth[here]) and (expected == depth[here] or not is_mended_by(here, depth[above])):
        return Span(blamed.file, above + 1, depth[above] + 1)
    return None


def _is_before_a_colon(key: Span) -> bool:
    return key.source_line[key.column - 1 + key.length :].lstrip(" \"'").startswith(":")


class _NodeBuilder:
    def __init__(self, file: SourceFile, report: Report) -> None:
        self.file = file
        self.report = report
        self.events: Iterator[Any] = iter(yaml.parse(file.text, _LOADER))

    def document(self) -> Node:
        root = None
        for event in self.events:
            if isinstance(event, yaml.DocumentStartEvent):
                if root is not None:
                    raise RulesError.at(self.span(event), "yaml", "A file holds one document.", "Remove this `---`.")
                root = self.node(next(self.events), 0)
        return root or Node("", Span(self.file, 1, 1))

    def span(self, event: Any) -> Span:
        start, end = event.start_mark, event.end_mark
        length = end.column - start.column if end.line == start.line else 1
        return Span(self.file, start.line + 1, start.column + 1, max(length, 1))

    def node(self, event: Any, depth: int) -> Node:
        span = self.span(event)
        if event.anchor or event.tag:
            raise RulesError.at(
                span,
                "yaml",
                "YAML reads a value that starts with `&`, `*` or `!` as an anchor, alias or tag; packs use none.",
                "To share a value, make it a param. If this is text, put it in quotes.",
            )
        if depth > limits.NESTING:
            raise _too_deep(span)
        if isinstance(event, yaml.ScalarEvent):
            return self.scalar(event, span)
        if isinstance(event, yaml.SequenceStartEvent):
            return Node(tuple(self.node(item, depth + 1) for item in self.until(yaml.SequenceEndEvent)), span)
        return self.mapping(span, depth, in_braces=bool(event.flow_style))

    def until(self, end: type) -> Iterator[Any]:
        while not isinstance(event := next(self.events), end):
            yield event

    def mapping(self, span: Span, depth: int, in_braces: bool) -> Node:
        entries: dict[str, Node] = {}
        for event in self.until(yaml.MappingEndEvent):
            key, value = self.node(event, depth + 1), self.node(next(self.events), depth + 1)
            if not key.is_text:
                raise RulesError.at(key.span, "yaml", "A key must be a name.", _USE_A_BLOCK)
            if in_braces and value.is_blank and not _is_before_a_colon(key.span):
                if _KEY_WITHOUT_SPACE.match(key.text):
                    raise RulesError.at(key.span, "yaml", _NEEDS_A_SPACE)
                message = f"Inside `{{ }}` a comma ends the value, so `{key.text}` was cut off from what is before it."
                raise RulesError.at(key.span, "yaml", message, _USE_A_BLOCK)
            if key.text in entries:
                message = f"`{key.text}` is given twice."
                self.report.clash(key.span, "duplicate", message, entries[key.text].where, "Keep one of them.")
            else:
                entries[key.text] = Node(value.value, key.span if value.is_blank else value.span, key.span, value.style)
        return Node(entries, span)

    def scalar(self, event: Any, span: Span) -> Node:
        if event.style == "|":
            return Node(event.value, self.block_start(event.value, span), style="block")
        style: Style = "plain"
        if event.style == ">" or event.end_mark.line > event.start_mark.line:
            style = "folded"
        elif event.style:
            style, span = "quoted", replace(span, column=span.column + 1, length=max(span.length - 2, 1))
        elif event.value and _FALSE_COMMENT.match(span.source_line, event.end_mark.column):
            cut = replace(span, column=event.end_mark.column + 2, length=1)
            hint = f"{_USE_A_BLOCK} If it is a comment, put a space after the `#`."
            self.report.error(cut, "yaml", "YAML takes this `#` for a comment and drops the rest of the text.", hint)
        return Node(event.value, span, style=style)

    def block_start(self, text: str, header: Span) -> Span:
        """Line i of a `|` block is on file line header + 1 + i, moved right by the indentation that YAML took off."""
        for offset, line in enumerate(text.split("\n")):
            if line.strip():
                indent = len(self.file.lines[header.line + offset]) - len(line)
                return Span(self.file, header.line + 1, indent + 1, len(line))
        return header
