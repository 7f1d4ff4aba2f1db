"""Picks the tabs of a folder's workbooks that belong to its pack. The others stay out of its saves."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import replace

from rulewright.diagnostics import Report, RulesError, SourceFile, Span
from rulewright.packs.migration.formats import is_old
from rulewright.packs.nodes import Node
from rulewright.packs.spreadsheets.columns import find_header
from rulewright.packs.spreadsheets.sheet_file import SheetFile
from rulewright.packs.spreadsheets.terms import NONE, SheetName, SheetOptions, Terms
from rulewright.packs.spreadsheets.workbook import GUIDE_SHEET, ORIGIN_SHEET, TabText
from rulewright.packs.yaml_reader import read_yaml


class Selection:
    """A tab is read if `sheets` lists it, or if it is named for a kind.

    Format 1 read no workbook, and an export is there to be imported. Their tabs count only for a kind that has fields
    and no components.
    """

    def __init__(self, files: Iterable[SourceFile]) -> None:
        sections: dict[str, dict[str, Node]] = {"kinds": {}, "sheets": {}, "components": {}}
        sheets, self.is_old, self.is_expansion = [], False, False
        for file in files:
            if isinstance(file, SheetFile):
                sheets.append(file.sheet)
                continue
            with suppress(RulesError):  # it is reported when the pack is merged
                tree = read_yaml(file, Report())
                self.is_old, self.is_expansion = self.is_old or is_old(tree), self.is_expansion or _is_expansion(tree)
                for name, entries in sections.items():
                    entries.update(tree.entries_at(name))
        self.listed, nowhere = sections["sheets"], Span.of_file("")
        self.terms = Terms.of(Node({"kinds": Node(sections["kinds"], nowhere)}, nowhere))
        in_csv = {self.terms.kind_of(sheet, SheetOptions.of(sheet, self.listed)) for sheet in sheets}
        stocked = {name for name, group in sections["components"].items() if group.entries}
        stocked |= {kind.text_at("parent") for kind in sections["kinds"].values()}
        self.empty_kinds = {kind for kind in self.terms.kinds if kind.fields and kind.id not in stocked} - in_csv

    def tabs_of(self, workbook: str, read: Callable[[], list[TabText]]) -> Iterator[tuple[str, str]]:
        """Each with its path in the pack. A tab that is passed over, and is worth a note, has no text."""
        whole = SheetOptions.of(SheetName(workbook, ""), self.listed)
        may_list_tabs = any(node.text != NONE for node in self.listed.values())
        if not may_list_tabs and (whole.kind == NONE or (self.is_old and not self.empty_kinds)):
            return
        try:
            tabs = read()
        except RulesError as error:
            is_named = any(SheetName.parse(name).file == workbook for name in self.listed) and whole.kind != NONE
            if is_named or not (self.is_old or whole.kind == NONE):
                hint = f" If it is no part of the game, move it, or write `sheets: {{{workbook}: none}}`."
                raise RulesError(
                    replace(one, hint=((one.hint or "") + hint).strip()) for one in error.diagnostics
                ) from None
            return
        is_reserved = self.is_old or any(tab.name == ORIGIN_SHEET for tab in tabs)
        for tab in (tab for tab in tabs if tab.name not in (GUIDE_SHEET, ORIGIN_SHEET)):
            sheet = SheetName(workbook, tab.name)
            options = SheetOptions.of(sheet, self.listed)
            kind = self.terms.kind_of(sheet, options)
            if options.kind == NONE or not tab.text:
                continue
            if options.is_listed or (kind in self.empty_kinds if is_reserved else kind or self._may_be_the_games(tab)):
                yield str(sheet), tab.text
            elif not is_reserved and not tab.is_hidden:
                yield str(sheet), ""

    def _may_be_the_games(self, tab: TabText) -> bool:
        """An expansion does not know the kinds of its game yet."""
        return self.is_expansion and find_header(SheetFile(f".xlsx#{tab.name}", tab.text).rows) is not None


def _is_expansion(tree: Node) -> bool:
    return "expansion" in tree.entries
