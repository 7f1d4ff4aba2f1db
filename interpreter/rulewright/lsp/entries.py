"""A file's keys and texts, each with the path that it has in the merged pack."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from rulewright.diagnostics import Report, SourceFile, Span
from rulewright.lsp.projects import is_sheet
from rulewright.packs.nodes import Node
from rulewright.packs.sheet_reader import read_sheet
from rulewright.packs.yaml_reader import read_yaml

Steps = tuple[str, ...]
"""The keys down to something. Positions in lists are left out, and a scenario is always under `scenarios`."""

_SETTINGS = ("scenarios", "set")
_DOTTED = (("add",), ("patch",), _SETTINGS)


@dataclass(frozen=True)
class Key:
    parent: Steps
    name: str
    span: Span
    siblings: tuple[str, ...] = ()
    dotted_under: str | None = None
    """It is one step of a dotted path under `add`, `patch`, `remove` or `set`."""


@dataclass(frozen=True)
class Value:
    path: Steps
    node: Node

    def covers(self, line: int) -> bool:
        return 0 <= line - self.node.span.line <= self.node.text.count("\n")


def read_tree(file: SourceFile, report: Report | None = None) -> Node:
    path, report = Path(file.name), report or Report()
    return read_sheet(file, path.name.partition(".")[0], report) if is_sheet(path) else read_yaml(file, report)


def entries_in(tree: Node) -> Iterator[Key | Value]:
    return _walk(tree, ("scenarios",) if isinstance(tree.value, tuple) else ())


def _walk(node: Node, path: Steps) -> Iterator[Key | Value]:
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


def _dotted(text: str, span: Span, parent: Steps, under: str) -> Iterator[Key]:
    column = span.column
    for name in text.split("."):
        yield Key(parent, name, replace(span, column=column, length=len(name)), dotted_under=under)
        parent, column = (*parent, name), column + len(name) + 1
