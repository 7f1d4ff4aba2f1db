"""A file's keys and texts, each with the path that it has in the merged pack."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal

from rulewright.diagnostics import Report, SourceFile, Span
from rulewright.language.parser import is_block
from rulewright.lsp.projects import is_sheet
from rulewright.packs.nodes import Node
from rulewright.packs.schema_keys import KeyContent, KeyPath, holds
from rulewright.packs.sheet_reader import read_sheet
from rulewright.packs.yaml_reader import read_yaml

Syntax = Literal["effect", "formula"]

_SYNTAXES: dict[KeyContent, tuple[Syntax, ...]] = {
    **dict.fromkeys(("formula", "formula or block", "condition", "conditions", "constant"), ("formula",)),
    "effect": ("effect",),
    "field value": ("effect", "formula"),  # only the checked model knows which
}
_SETTINGS = ("scenarios", "set")
_DOTTED = (("add",), ("patch",), _SETTINGS)


@dataclass(frozen=True)
class Key:
    parent: KeyPath
    name: str
    span: Span
    siblings: tuple[str, ...] = ()
    dotted_under: str | None = None
    """It is one step of a dotted path under `add`, `patch`, `remove` or `set`."""


@dataclass(frozen=True)
class Value:
    path: KeyPath
    node: Node

    def covers(self, line: int) -> bool:
        return 0 <= line - self.node.span.line <= self.node.text.count("\n")

    @property
    def syntaxes(self) -> tuple[Syntax, ...]:
        """The ways in which the text could be parsed; none if it is not in the effect language."""
        return syntaxes_of(self.path, self.node.text)


def syntaxes_of(path: KeyPath, text: str) -> tuple[Syntax, ...]:
    content = holds(path).content
    return ("effect",) if content == "formula or block" and is_block(text) else _SYNTAXES.get(content, ())


def is_prose(before: str) -> bool:
    """Whether what follows this start of a line of code is in a comment, or in a text and outside its `{ }`."""
    rest = re.sub(r'"[^"]*"', "", before)
    code, quote, text = rest.partition('"')
    return "#" in code or (bool(quote) and text.count("{") == text.count("}"))


def read_tree(file: SourceFile, report: Report | None = None) -> Node:
    path, report = Path(file.name), report or Report()
    return read_sheet(file, path.name.partition(".")[0], report) if is_sheet(path) else read_yaml(file, report)


def entries_in(tree: Node) -> Iterator[Key | Value]:
    return _walk(tree, ("scenarios",) if isinstance(tree.value, tuple) else ())


def _walk(node: Node, path: KeyPath) -> Iterator[Key | Value]:
    if isinstance(node.value, tuple):
        for item in node.value:
            yield from _walk(item, path)
    elif node.is_text:
        yield from _dotted(node.text, node.span, (), "remove") if path == ("remove",) else [Value(path, node)]
    for name, child in node.entries.items():
        if path in _DOTTED:
            start = ("params",) if path == _SETTINGS and "." not in name else ()
            yield from _dotted(name, child.where, start, path[-1])
            yield from _walk(child, (*start, *name.split(".")))
        else:
            yield Key(path, name, child.where, tuple(node.entries))
            yield from _walk(child, (*path, name))


def _dotted(text: str, span: Span, parent: KeyPath, under: str) -> Iterator[Key]:
    column = span.column
    for name in text.split("."):
        yield Key(parent, name, replace(span, column=column, length=len(name)), dotted_under=under)
        parent, column = (*parent, name), column + len(name) + 1
