"""From the text of a game, its expansions and settings to one valid tree."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from weakref import WeakSet

from rulewright import disk_cache
from rulewright.diagnostics import Diagnostic, Report, RulesError, closest, limits, listed
from rulewright.packs.edits import Edit, setting, typed_setting
from rulewright.packs.expansions import Expansion, in_order
from rulewright.packs.merge import entry_depth, merge_files
from rulewright.packs.migration import KeyToAdd, implying, is_old, keys_for_layer, refuse_newer
from rulewright.packs.nodes import Node
from rulewright.packs.schema import load_schema, violations
from rulewright.packs.sheet_merge import with_sheets
from rulewright.packs.sources import PackText
from rulewright.packs.spreadsheets.terms import Terms

_VALIDATED: WeakSet[Node] = WeakSet()
"""Definitions that have passed the schema check. It is slow, and an expansion or a setting changes few of them."""


@dataclass(frozen=True)
class RuleSources:
    """Everything that decides the rules, as text."""

    base: PackText
    expansions: tuple[PackText, ...] = ()
    settings: tuple[tuple[str, str], ...] = ()


class Pack:
    """The rules as one tree that has passed the schema."""

    def __init__(
        self,
        sources: RuleSources,
        tree: Node,
        expansions: Sequence[Expansion],
        unreadable: set[str],
        migrated: Mapping[PackText, Sequence[KeyToAdd]],
        remarks: Sequence[Diagnostic],
    ) -> None:
        self.sources, self.tree, self.expansions = sources, tree, tuple(expansions)
        self.migrated = migrated
        """The game and the expansions that are in format 1, each with the keys that keep its meaning."""
        self.remarks = [*remarks, *(remark for expansion in expansions for remark in expansion.remarks)]
        """The notes and warnings about its sheets, such as a column that was not read."""
        self.unreadable = frozenset(unreadable)
        """Names whose definitions were left out for an error already reported."""
        self.removed = {edit.path[-1] for one in expansions for edit in one.edits if edit.operation == "remove"}
        """The ids that expansions removed."""
        self.header = tree.entries["game"]
        self.id = self.header.text_at("id")
        self.title = self.header.text_at("title", self.id)
        self.summary, self.credits = self.header.text_at("summary").strip(), self.header.text_at("credits")

    @property
    def player_counts(self) -> range:
        node = self.header.entries["players"]
        bounds = [int(number) for number in re.findall(r"[0-9]+", node.text)]
        if not 1 <= bounds[0] <= bounds[-1] <= limits.PLAYERS:
            message = f"A game takes from 1 to {limits.PLAYERS} players, the smaller number first."
            raise RulesError.at(node.span, "bad-value", message)
        return range(bounds[0], bounds[-1] + 1)

    def wrong_player_count(self, players: int | None) -> RulesError:
        message = f"{self.title} is for {listed(self.player_counts, 'or')} players, not {players}."
        return RulesError.at(self.header.entries["players"].span, "player-count", message)

    def section(self, name: str) -> dict[str, Node]:
        return self.tree.entries_at(name)


def assemble(
    sources: RuleSources, report: Report, helpers: Sequence[Edit] = (), overrides: Sequence[tuple[str, Node]] = ()
) -> Pack:
    """Merge the files, and apply the expansions and settings. An invalid definition goes to `report` and is left out.

    `helpers` are the definitions that scenario files add, and `overrides` are one scenario's settings.
    """
    with disk_cache.caching("files", sources.base.location):
        return _assembled(sources, report, helpers, overrides)


def _assembled(
    sources: RuleSources, report: Report, helpers: Sequence[Edit], overrides: Sequence[tuple[str, Node]]
) -> Pack:
    unreadable: set[str] = set()
    tree = merge_files(sources.base, 0, report, unreadable)
    refuse_newer(tree)
    is_whole = not unreadable
    tree, remarks = with_sheets(tree, sources.base, 0, Terms.of(tree), report, unreadable)
    migrated = {sources.base: keys_for_layer(None, tree)} if is_old(tree) else {}
    tree = implying(tree, migrated.get(sources.base, ()))
    game_id = tree.at("game", "id")
    expansions = in_order(sources.expansions, game_id.text if game_id else "", tree if is_whole else None)
    for expansion in expansions:
        before = tree
        for edit in expansion.edits:
            tree = _edited(tree, edit, report, unreadable)
        if is_old(expansion.tree):
            migrated[expansion.text] = keys_for_layer(before, tree)
            tree = implying(tree, migrated[expansion.text])
    for edit in helpers:
        tree = _edited(tree, edit, report, unreadable)
    before = tree
    for name, text in sources.settings:
        with report.recovering():
            tree = typed_setting(name, text, len(expansions) + 1, report)(tree).applied(tree)
    if sources.settings and sources.base in migrated:  # settings are in the game's format
        tree = implying(tree, keys_for_layer(before, tree))
    for name, value in overrides:
        with report.recovering():
            tree = setting(name, value, value.where, tree).applied(tree)

    for key in ("format", "game"):
        if key not in tree.entries and key not in unreadable and not closest(key, tree.entries):
            hint = load_schema("pack")["properties"][key]["description"]
            report.error(tree.span, "missing-key", f"This file needs `{key}`.", hint)
    tree = _valid_part(tree, report, unreadable)
    if "game" not in tree.entries:
        raise RulesError(report.diagnostics)
    return Pack(sources, tree, expansions, unreadable, migrated, remarks)


def valid_pack(sources: RuleSources) -> Pack:
    """Like `assemble`, but raises the errors."""
    pack = assemble(sources, report := Report())
    report.raise_errors()
    return pack


def _edited(tree: Node, edit: Edit, report: Report, unreadable: set[str]) -> Node:
    try:
        return edit.applied(tree)
    except RulesError as error:
        if unreadable.isdisjoint(edit.path):
            report.add(*error.diagnostics)
        return tree


def _valid_part(tree: Node, report: Report, unreadable: set[str]) -> Node:
    """Leave out each definition that breaks the schema, so that names and types can be checked in the others."""
    definitions: list[Node] = []
    found = violations(_unvalidated_part(tree, 0, definitions), "pack")
    _VALIDATED.update(() if found else definitions)
    for violation in found:
        report.add(violation.diagnostic)
        path = [str(step) for step in violation.path]
        path = path[: entry_depth(path[0])]
        if dropped := tree.at(*path):
            unreadable.update(re.findall(r"\w+", f"{path[-1]} {dropped.plain() if _holds_names(path) else ''}"))
            tree = _without(tree, path)
    return tree


def _unvalidated_part(node: Node, depth: int, definitions: list[Node]) -> Node:
    """The tree without what is in `_VALIDATED`. The definitions that remain are appended to `definitions`.

    `depth` is how far below `node` they are. It is 0 at the root, where it depends on the section.
    """
    kept = {}
    for key, child in node.entries.items():
        below = (depth or entry_depth(key)) - 1
        if below == 0 and depth:
            if child in _VALIDATED:
                continue
            definitions.append(child)
        kept[key] = _unvalidated_part(child, below, definitions) if below and child.entries else child
    return node.with_value(kept)


def _holds_names(path: list[str]) -> bool:
    return len(path) < entry_depth(path[0]) or path[0] in ("enums", "kinds", "boards", "actions", "phases")


def _without(node: Node, path: list[str]) -> Node:
    key, *rest = path
    return node.with_entry(key, _without(node.entries[key], rest)) if rest else node.without([key])
