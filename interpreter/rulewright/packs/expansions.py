"""Expansions: their headers, the order in which they apply, and conflicts between them."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cached_property, lru_cache
from itertools import combinations, product

from rulewright import disk_cache
from rulewright.diagnostics import Diagnostic, Report, RulesError
from rulewright.packs.edits import Edit, Operation
from rulewright.packs.merge import entry_depth, merge_files
from rulewright.packs.migration import FORMAT, refuse_newer
from rulewright.packs.nodes import Node
from rulewright.packs.schema import violations
from rulewright.packs.sheet_merge import with_sheets
from rulewright.packs.sources import PackText, is_sheet
from rulewright.packs.spreadsheets.terms import SECTIONS, Terms

_OWN_KEYS = ("format", "expansion", "stand_in", "sheets", "add", "patch", "remove")
_Link = tuple[str, str]
"""The id of an expansion, and of one that comes after it."""


class Expansion:
    def __init__(self, text: PackText, tree: Node, remarks: Sequence[Diagnostic] = ()) -> None:
        self.remarks = remarks
        self.text, self.tree, self.header = text, tree, tree.entries["expansion"]
        self.id = self.header.text_at("id")
        self.requires = [node.text for node in self.header.items_at("requires")]
        self.waives = {name: reason.where for name, reason in self.header.entries_at("waives").items()}
        """The names of the game's scenarios that need not pass with this expansion."""

    @classmethod
    @lru_cache(maxsize=64)
    def read(cls, text: PackText, layer: int = 1) -> Expansion:
        """Its YAML alone. `in_order` adds its sheets, which are read in the terms of the game."""
        report = Report()
        with disk_cache.caching("expansion", text.location):
            tree = merge_files(text, layer, report, set())
            refuse_newer(tree)
            report.raise_errors()
            if "expansion" not in tree.entries:
                hint = "An expansion starts with `expansion: {id: NAME, extends: GAME}`."
                raise RulesError.at(tree.span, "missing-key", "This is not an expansion.", hint)
            report.add(*(found.diagnostic for found in violations(tree, "expansion")))
            if sheets := tree.get("sheets"):
                report.add(*(found.diagnostic for found in violations(tree.with_value({"sheets": sheets}), "pack")))
        if "format" not in tree.entries:
            report.error(tree.span, "missing-key", f"This file needs `format: {FORMAT}`.")
        report.raise_errors()
        return cls(text, tree)

    @cached_property
    def edits(self) -> list[Edit]:
        """Removals come first, so that an id can be removed and added anew."""
        edits = [Edit("remove", tuple(n.text.split(".")), n, n.span) for n in self.tree.items_at("remove")]
        for section, content in self.tree.without(_OWN_KEYS).entries.items():
            edits += definitions(content, (section,))
        operations: tuple[Operation, ...] = ("add", "patch")
        for operation in operations:
            for path, value in self.tree.entries_at(operation).items():
                edits.append(Edit(operation, tuple(path.split(".")), value, value.where))
        return edits


def definitions(node: Node, path: tuple[str, ...]) -> Iterator[Edit]:
    """An `add` for each definition in a section or a sheet that is not part of the base game."""
    if len(path) == entry_depth(path[0]) or node.text:
        yield Edit("add", path, node, node.where)
    else:
        for key, child in node.entries.items():
            yield from definitions(child, (*path, key))


def in_order(texts: Sequence[PackText], game_id: str, game: Node | None = None) -> list[Expansion]:
    """Each expansion after those that it requires or follows, and otherwise by id, whatever the order given.

    Without the `game`, sheets are read as far as they can be, which is enough to find conflicts.
    """
    report = Report()
    by_id: dict[str, Expansion] = {}
    for expansion in map(Expansion.read, texts):
        if by_id.setdefault(expansion.id, expansion) is not expansion:
            message = f"Two expansions have the id `{expansion.id}`."
            report.clash(expansion.header.where, "duplicate", message, by_id[expansion.id].header.where)
    links = []
    for expansion in by_id.values():
        _check_header(expansion, by_id, game_id, report)
        earlier = (*expansion.header.items_at("requires"), *expansion.header.items_at("after"))
        links += [(node.text, expansion.id) for node in earlier if node.text in by_id]
    ids, declared = _topological_order(links, by_id, report) if links else (sorted(by_id), set())
    report.raise_errors()

    ordered = []
    for layer, name in enumerate(ids, 1):
        expansion = Expansion.read(by_id[name].text, layer)
        for edit in (edit for edit in expansion.edits if edit.path[0] in SECTIONS):
            with suppress(RulesError):  # it is reported when the expansion is applied
                game = game and edit.applied(game)
        has_sheets = expansion.tree.get("sheets") or any(is_sheet(path) for path, _ in expansion.text.rules)
        ordered.append(_with_sheets(expansion, layer, game and Terms.of(game)) if has_sheets else expansion)
    for first, second in combinations(ordered, 2):
        if (first.id, second.id) not in declared:
            _check_overlaps(first, second, report)
    report.raise_errors()
    return ordered


@lru_cache(maxsize=64)
def _with_sheets(expansion: Expansion, layer: int, terms: Terms | None) -> Expansion:
    report = Report()
    tree, remarks = with_sheets(expansion.tree, expansion.text, layer, terms or Terms(), report, set())
    if terms:
        report.raise_errors()
    return Expansion(expansion.text, tree, remarks)


def _topological_order(links: list[_Link], by_id: dict[str, Expansion], report: Report) -> tuple[list[str], set[_Link]]:
    """The ids in order, and every pair whose order follows from the links."""
    import networkx as nx  # slow to import

    order: nx.DiGraph[str] = nx.DiGraph()
    order.add_nodes_from(by_id)
    order.add_edges_from(links)
    if not nx.is_directed_acyclic_graph(order):
        cycle = [edge[0] for edge in nx.find_cycle(order)]
        message = f"These expansions each come after the other: {', '.join(cycle)}."
        report.error(by_id[cycle[0]].header.where, "expansion-order", message)
        return [], set()
    return list(nx.lexicographical_topological_sort(order)), set(nx.transitive_closure_dag(order).edges)


def _check_header(expansion: Expansion, present: dict[str, Expansion], game_id: str, report: Report) -> None:
    extends = expansion.header.entries["extends"]
    if game_id and extends.text != game_id:
        report.error(extends.span, "wrong-game", f"`{expansion.id}` extends `{extends.text}`, not `{game_id}`.")
    for needed in expansion.header.items_at("requires"):
        if needed.text not in present:
            message = f"`{expansion.id}` requires the expansion `{needed.text}`, which was not found."
            report.error(needed.span, "missing-expansion", message, "Name its folder with another `--with`.")
    for refused in expansion.header.items_at("excludes"):
        if refused.text in present:
            message = f"`{expansion.id}` cannot be played together with `{refused.text}`."
            report.clash(refused.span, "excluded", message, present[refused.text].header.where)


def _check_overlaps(first: Expansion, second: Expansion, report: Report) -> None:
    for edit, other in product(second.edits, first.edits):
        if edit.overlaps(other) and not edit.agrees_with(other):
            message = f"`{first.id}` and `{second.id}` both change `{max(edit.dotted, other.dotted, key=len)}`."
            hint = f"Say which has the last word: write `after: [{first.id}]` in the header of `{second.id}`."
            report.clash(edit.span, "conflict", message, other.span, hint)
