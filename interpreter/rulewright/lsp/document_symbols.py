"""A file's sections and definitions, for the editor's outline."""

from collections.abc import Iterable, Iterator

from lsprotocol.types import DocumentSymbol, Location, SymbolInformation, SymbolKind

from rulewright.diagnostics import Span
from rulewright.lsp.protocol import Translator
from rulewright.packs.merge import entry_depth
from rulewright.packs.nodes import Node

_KINDS = {
    **dict.fromkeys(("values", "procedures", "actions", "phases", "rules", "scenarios"), SymbolKind.Function),
    **dict.fromkeys(("kinds", "records", "components"), SymbolKind.Class),
    "params": SymbolKind.Constant,
    "enums": SymbolKind.Enum,
}


def outline(tree: Node, to: Translator) -> list[DocumentSymbol]:
    def symbol(name: str, span: Span, node: Node, section: str, depth: int) -> DocumentSymbol:
        entries = node.entries.items() if depth else ()
        children = [symbol(key, child.where, child, section, depth - 1) for key, child in entries if key.strip()]
        children += scenarios(node) if section == "scenarios" else []
        kind = SymbolKind.Namespace if children else _KINDS.get(section, SymbolKind.Variable)
        whole = to.range_to_line(span, _last_line(node))
        return DocumentSymbol(name.strip() or '""', kind, whole, to.range(span), children=children)

    def scenarios(node: Node) -> list[DocumentSymbol]:
        named = (one for one in node.items if one.text_at("name").strip())
        return [symbol(one.text_at("name"), one.entries["name"].span, one, "scenarios", 0) for one in named]

    sections = (symbol(name, node.where, node, name, entry_depth(name) - 1) for name, node in tree.entries.items())
    return [*sections, *scenarios(tree)]


def flattened(symbols: Iterable[DocumentSymbol], uri: str, container: str | None = None) -> Iterator[SymbolInformation]:
    """The outline for a client that cannot take a tree."""
    for symbol in symbols:
        yield SymbolInformation(Location(uri, symbol.range), symbol.name, symbol.kind, container_name=container)
        yield from flattened(symbol.children or (), uri, symbol.name)


def _last_line(node: Node) -> int:
    if node.is_text:
        return node.span.line + (node.text.rstrip("\n").count("\n") if node.style == "block" else 0)
    return max(map(_last_line, (*node.entries.values(), *node.items)), default=node.span.line)
