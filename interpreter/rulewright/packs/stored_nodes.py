"""The nodes of one file as plain data, for the cache."""

from typing import Any

from rulewright.diagnostics import SourceFile, Span
from rulewright.packs.nodes import Node


def as_stored(node: Node) -> list[object]:
    value: object = node.value
    if isinstance(value, dict):
        value = {key: as_stored(child) for key, child in value.items()}
    elif isinstance(value, tuple):
        value = [as_stored(item) for item in value]
    span, key = node.span, node.key_span
    return [value, node.style, span.line, span.column, span.length, key and [key.line, key.column, key.length]]


def restored(stored: list[Any], file: SourceFile) -> Node:
    value, style, line, column, length, key = stored
    if isinstance(value, dict):
        value = {name: restored(child, file) for name, child in value.items()}
    elif isinstance(value, list):
        value = tuple([restored(item, file) for item in value])
    return Node(value, Span(file, line, column, length), key and Span(file, *key), style)
