"""Adds the components of a pack's sheets to the tree of its YAML files."""

import re
from functools import lru_cache
from typing import NamedTuple

from rulewright import disk_cache
from rulewright.diagnostics import Diagnostic, Report, RulesError, Span, did_you_mean, limits
from rulewright.packs.merge import joined
from rulewright.packs.nodes import Node
from rulewright.packs.sheet_reader import sheet_tree
from rulewright.packs.sources import PackText
from rulewright.packs.spreadsheets.sheet_file import SheetFile
from rulewright.packs.spreadsheets.table import PASSED_OVER
from rulewright.packs.spreadsheets.terms import NONE, SheetName, SheetOptions, Terms
from rulewright.packs.stored_nodes import as_stored, restored


class _Read(NamedTuple):
    tree: Node | None
    found: list[Diagnostic]
    unreadable: set[str]


def with_sheets(
    tree: Node, pack: PackText, layer: int, terms: Terms, report: Report, unreadable: set[str]
) -> tuple[Node, list[Diagnostic]]:
    """Errors go to `report`. What is only worth a note or a warning is returned, for `lint` to tell."""
    sheets = [(SheetName.parse(path), file) for path, text in pack.rules if (file := pack.sheet(path, text, layer))]
    listed, remarks, outside_workbooks = tree.entries_at("sheets"), list[Diagnostic](), tree
    _check_listed(listed, [sheet for sheet, _ in sheets], report, unreadable)
    for sheet, file in sorted(sheets, key=lambda pair: pair[0].tab is not None):
        if (options := SheetOptions.of(sheet, listed)).kind == NONE:
            continue
        # If a file with kinds in it is unreadable, or there is none, a name need not be among them.
        read = _read(file, sheet, terms, options, bool(terms.kinds) and unreadable.isdisjoint(["kinds", sheet.title]))
        unreadable |= read.unreadable
        if read.tree and sheet.tab is not None and not options.is_listed and _restates(read.tree, outside_workbooks):
            hint = "Give it to `rulewright import`, or take these values out of the other files."
            remarks.append(_note(file, "The game has these components already, so this sheet was not read.", hint))
            continue
        report.add(*(one for one in read.found if one.severity == "error"))
        remarks += [one for one in read.found if one.severity != "error"]
        if read.tree and (other := _restates(read.tree, tree)) and len(_components(read.tree)) > 1:
            hint = f"If this is a copy, move it out of the pack, or write `sheets: {{{sheet}: none}}`."
            report.clash(read.tree.span, "duplicate", "Each row here repeats what the game has already.", other, hint)
        elif read.tree:
            # A sheet may complete a component, so that its numbers stand there and its rule in YAML.
            tree = joined(tree, "components", read.tree.entries["components"], 4, report)
        outside_workbooks = tree if sheet.tab is None else outside_workbooks
    return tree, remarks


def _check_listed(listed: dict[str, Node], sheets: list[SheetName], report: Report, unreadable: set[str]) -> None:
    """If a tab is renamed, its cards must not just vanish."""
    present = {spelling for sheet in sheets for spelling in sheet.spellings}
    for name, node in listed.items():
        if name.casefold() not in present and (kind := node.text or node.text_at("kind")) != NONE:
            hint = did_you_mean(name, (sheet.tab or sheet.file for sheet in sheets))
            report.error(node.where, "missing-file", f"The pack has no sheet named `{name}`, or it is empty.", hint)
            unreadable.add(kind)


# A file is merged again for each expansion and each scenario's settings, and in an editor after each change to another.
@lru_cache(maxsize=limits.PACK_FILES)
def _read(file: SheetFile, sheet: SheetName, terms: Terms, options: SheetOptions, knows_all_kinds: bool) -> _Read:
    report, kind, name = Report(), terms.kind_of(sheet, options), options.kind or sheet.title
    inputs = "sheet", file.text, repr((sheet, options, knows_all_kinds)), terms.as_text
    if stored := disk_cache.recall(*inputs):
        return _Read(restored(stored, file), [], set())
    hint = did_you_mean(name, (kind.id for kind in terms.kinds)) or "Name it for one."
    hint += f" Or say what it lists, or `none`, as in `sheets: {{{sheet.tab or sheet.file}: KIND}}`."
    if sheet.tab is not None and not options.kind and not (kind and file.text):
        return _Read(None, [_note(file, "It is not named for a kind, so it was not read.", hint)], set())
    with report.recovering():
        if kind is None and knows_all_kinds:
            raise RulesError.at(Span(file, 1, 1), "unknown-name", f"There is no kind named `{name}`.", hint)
        tree, unreadable = sheet_tree(file, kind.id if kind else name, terms, options, report)
        if not (report.diagnostics or unreadable):
            disk_cache.keep(lambda: as_stored(tree), *inputs)
        return _Read(tree, report.diagnostics, unreadable)
    return _Read(None, report.diagnostics, set(re.findall(r"\w+", file.text)))


def _note(file: SheetFile, message: str, hint: str) -> Diagnostic:
    return Diagnostic(PASSED_OVER, message, Span(file), hint, "note")


def _components(tree: Node) -> dict[str, Node]:
    return {name: one for group in tree.entries_at("components").values() for name, one in group.entries.items()}


def _restates(sheet: Node, tree: Node) -> Span | None:
    """If every row gives a key that its component has already: where the first of those is."""
    ((kind, group),) = sheet.entries_at("components").items()
    others = [(tree.at("components", kind, name), row) for name, row in group.entries.items()]
    places = [other.where for other, row in others if other and other.entries.keys() & row.entries.keys()]
    return places[0] if places and len(places) == len(others) else None
