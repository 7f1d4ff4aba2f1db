"""Joins a pack's files into one tree, by id."""

import re
from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache

from rulewright.diagnostics import Diagnostic, Report, RulesError, SourceFile, Span, limits
from rulewright.packs.nodes import Node
from rulewright.packs.sources import PackText, is_sheet
from rulewright.packs.yaml_reader import read_yaml

_GROUPED_SECTIONS = ("components", "scoring", "display")
_SHORTHAND = {"params": "value", "values": "is", "procedures": "do", "actions": "do", "state": "start"}


def entry_depth(section: str) -> int:
    """How many steps of a path it takes to name one definition in this section."""
    return 1 if section in ("format", "game", "expansion", "campaign") else 3 if section in _GROUPED_SECTIONS else 2


def merge_files(pack: PackText, layer: int, report: Report, unreadable: set[str]) -> Node:
    """The YAML files. The words of one that cannot be read go to `unreadable`, so that their uses are not reported."""
    merged = Node({}, Span(pack.file(*pack.rules[0], layer), 1, 1))
    for path, text in (file for file in pack.rules if not is_sheet(file[0])):
        tree, faults = _read(pack.file(path, text, layer))
        report.add(*faults)
        if tree is None:
            unreadable.update(re.findall(r"\w+", text))
            continue
        for section, content in tree.entries.items():
            is_repeated_format = section == "format" and merged.text_at("format") == content.text
            if not is_repeated_format and not (section == "stand_in" and merged.get(section)):
                merged = joined(merged, section, content, entry_depth(section), report)
    return merged


# A file is merged again for each expansion and each scenario's settings, and in an editor after each change to another.
@lru_cache(maxsize=limits.PACK_FILES)
def _read(file: SourceFile) -> tuple[Node | None, list[Diagnostic]]:
    report = Report()
    with report.recovering():
        tree = read_yaml(file, report)
        if not tree.is_blank and not isinstance(tree.value, dict):
            hint = "Rules stand under sections such as `actions:`. Scenarios go in the folder `scenarios`."
            raise RulesError.at(tree.span, "bad-value", "This file does not start with a section.", hint)
        tree = expand_shorthand(tree)
        return _marked_as_stand_in(tree) if tree.flag_at("stand_in") else tree, report.diagnostics
    return None, report.diagnostics


def joined(parent: Node, key: str, content: Node, depth: int, report: Report) -> Node:
    """A key that both have is an error `depth` steps down."""
    present = parent.get(key)
    if present is None or (present.is_blank and depth > 1):
        return parent.with_entry(key, content)
    if content.is_blank and depth > 1:
        return parent
    if depth == 1 or not isinstance(content.value, dict) or not isinstance(present.value, dict):
        hint = "Rename one, or change the first with `patch` in an expansion."
        report.clash(content.where, "duplicate", f"`{key}` is defined twice.", present.where, hint)
        return parent
    for name in [name for name in content.entries if name in present.entries]:
        present = joined(present, name, content.entries[name], depth - 1, report)
    present = present.with_value(present.entries | content.without(present.entries).entries)
    return parent.with_entry(key, present)


def expand_shorthand(tree: Node, sections: Iterable[str] = _SHORTHAND) -> Node:
    """Write each shorthand in full: `drop: EFFECT` is `drop: {do: EFFECT}`."""
    for section in sections:
        key, entries = _SHORTHAND.get(section), tree.entries_at(section)
        if key and not all(isinstance(node.value, dict) for node in entries.values()):
            full = {
                name: node if isinstance(node.value, dict) else Node({key: node}, node.span, node.key_span)
                for name, node in entries.items()
            }
            tree = tree.with_entry(section, replace(tree.entries[section], value=full))
    return tree


def _marked_as_stand_in(tree: Node) -> Node:
    def marked(node: Node, depth: int) -> Node:
        if depth:
            return node.with_value({key: marked(child, depth - 1) for key, child in node.entries.items()})
        can_be_marked = isinstance(node.value, dict) or node.is_blank
        return node.with_entry("stand_in", tree.entries["stand_in"]) if can_be_marked else node

    for section in ("params", "boards", "components"):
        if tree.entries_at(section):
            tree = tree.with_entry(section, marked(tree.entries[section], entry_depth(section) - 1))
    return tree
