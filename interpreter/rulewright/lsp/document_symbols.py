"""A file's sections and definitions, for the editor's outline."""

from dataclasses import dataclass

from rulewright.diagnostics import SourceFile, Span
from rulewright.lsp import recovery
from rulewright.lsp.entries import read_tree
from rulewright.packs.merge import entry_depth
from rulewright.packs.nodes import Node


@dataclass(frozen=True)
class Heading:
    name: str
    section: str
    span: Span
    last_line: int
    children: tuple["Heading", ...] = ()


def outline(file: SourceFile) -> list[Heading]:
    file = recovery.readable(file)
    if recovery.fault_in(file) is not None:
        return []
    tree = read_tree(file)
    sections = (_heading(name, node, name, entry_depth(name) - 1) for name, node in tree.entries.items())
    return [*sections, *_scenarios(tree)]


def _heading(name: str, node: Node, section: str, depth: int) -> Heading:
    children = [
        _heading(key, child, section, depth - 1) for key, child in node.entries.items() if depth and key.strip()
    ]
    children += _scenarios(node) if section == "scenarios" else []
    return Heading(name.strip() or '""', section, node.where, _last_line(node), tuple(children))


def _scenarios(node: Node) -> list[Heading]:
    named = (one for one in node.items if one.text_at("name").strip())
    return [Heading(one.text_at("name"), "scenarios", one.entries["name"].span, _last_line(one)) for one in named]


def _last_line(node: Node) -> int:
    if node.is_text:
        return node.span.line + (node.text.rstrip("\n").count("\n") if node.style == "block" else 0)
    return max(map(_last_line, (*node.entries.values(), *node.items)), default=node.span.line)
