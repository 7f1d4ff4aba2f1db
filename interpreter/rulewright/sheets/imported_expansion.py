"""The changes as the text of an expansion, checked against its game, with each fault traced back to its cell."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from rulewright.diagnostics import Diagnostic, Report, RulesError, Span, limits
from rulewright.engine import Game
from rulewright.model.cell_messages import reworded
from rulewright.model.declarations import Model
from rulewright.model.types import NUMBER
from rulewright.packs.csv_reader import column_name
from rulewright.packs.edits import Edit
from rulewright.packs.expansion_writer import expansion_text, header_for_file
from rulewright.packs.expansions import Expansion
from rulewright.packs.files import read_text, shown
from rulewright.packs.nodes import Node
from rulewright.packs.overwriting import checksum
from rulewright.packs.pack import Pack
from rulewright.packs.sources import PackText
from rulewright.packs.spreadsheets.columns import Titles, titles_in
from rulewright.packs.spreadsheets.terms import SheetOptions
from rulewright.packs.yaml_reader import read_yaml
from rulewright.sheets.component_tables import ID, REMOVE, STAND_IN
from rulewright.sheets.grid import Book, CellRef
from rulewright.sheets.row_changes import RowChange, edits_of

_FIRST_LINE = re.compile(r"# Written by `rulewright import` from (?P<source>.*) \(checksum (?P<checksum>\w+)\)\.")


def imported_text(changes: list[RowChange], pack: Pack, file: Path, book: Book) -> str:
    body = expansion_text(header_for_file(file, pack), (edit for change in changes for edit in edits_of(change)))
    return f"# Written by `rulewright import` from {_source_of(book)} (checksum {checksum(body)}).\n{body}"


def _source_of(book: Book) -> str:
    serial = f", export {book.origin.serial}" if book.origin and book.origin.serial else ""
    return re.sub(r"[^\w .,()-]", "?", book.path.resolve().name + serial)


def dropped_edits(file: Path, changes: list[RowChange], pack: Pack, book: Book) -> list[str] | None:
    """The paths of the edits in an earlier import that this one would lose. None if the file is not as it was written.

    An edit is not lost if it is made again or typed over, or if it was taken back in the sheet that it came from.
    """
    first, _, body = (text := read_text(file)).partition("\n")
    if not (found := _FIRST_LINE.fullmatch(first)) or found["checksum"] != checksum(body):
        return None
    earlier = Expansion.read(PackText(shown(file.parent), ((file.name, text),)))
    is_same_game = earlier.header.text_at("extends") == pack.id
    is_same_sheet = is_same_game and found["source"] == _source_of(book)
    if is_same_sheet and book.origin and book.origin.serial:
        return []
    made = {path for change in changes for _, path, _ in edits_of(change)} if is_same_game else set()
    if is_same_sheet and not book.origin:  # known only by its name, it speaks only for the cells that it has
        made |= {edit.dotted for edit in earlier.edits if _has_cell(book, edit)}
    return [edit.dotted for edit in earlier.edits if edit.dotted not in made]


def _has_cell(book: Book, edit: Edit) -> bool:
    _, _, name, *inside = edit.path
    for grid in book.grids:
        if name in grid.ids and (header := grid.header):
            titles = titles_in(grid.rows[header])
            columns = {column_name(title).lower().partition(".")[0] for title in titles.values()} | {STAND_IN}
            columns |= {*Titles("", None, SheetOptions()).keys_of(titles).values()}
            return (inside[0].lower() if inside else REMOVE) in columns
    return False


def check_expansion(text: str, changes: list[RowChange], model: Model, file: Path) -> None:
    """The game must load with it, at every number of players."""
    pack = model.pack
    if len(text.encode()) > limits.FILE_BYTES:
        message = f"The changes would make this file larger than the limit of {limits.FILE_BYTES:,} bytes."
        raise RulesError.at(Span.of_file(shown(file)), "limit", message, "Import the sheets one at a time.")
    written = PackText(shown(file.parent), ((file.name, text),))
    sources = replace(pack.sources, expansions=(*pack.sources.expansions, written))
    try:
        games = [Game(sources, players) for players in pack.player_counts]
        games[-1].compiled()
    except RulesError as error:
        tracer, report = _Tracer(written, changes, model), Report()
        report.add(*map(tracer.traced, error.diagnostics))
        raise RulesError(report.diagnostics) from None


class _Tracer:
    """Moves an error from the generated expansion, or from the game's files, to the cell that caused it."""

    def __init__(self, written: PackText, changes: list[RowChange], model: Model) -> None:
        self.model = model
        self.file, self.changes = written.file(*written.rules[0]), changes
        self.by_id = {change.id: change for change in changes}
        tree = read_yaml(self.file, Report())
        entries = [entry for key in ("add", "patch") for entry in _entries(tree.entries_at(key), "")]
        entries += [(item.span, item.text) for item in tree.items_at("remove")]
        self.entries = sorted(((span.line, span.column), path) for span, path in entries)

    def traced(self, found: Diagnostic) -> Diagnostic:
        if (place := self.in_expansion(found.span, found.message)) is not None:
            found = self.in_a_cells_words(found, place)
            # The hints about YAML are no help to someone who never sees it.
            hint = None if "`|`" in (found.hint or "") else found.hint
            related = tuple(pair for pair in found.related if pair[1].file.name != self.file.name)
            return replace(place.error(found.message, hint, found.code), related=related)
        if (place := self.in_game(found)) is not None:
            return replace(place.error(found.message, found.hint, found.code), related=(("in the game", found.span),))
        return replace(found, message=f"With the sheet's changes: {found.message}")

    def in_a_cells_words(self, found: Diagnostic, place: CellRef) -> Diagnostic:
        for cell in (cell for change in self.changes for cell in change.edited if cell.place == place and cell.text):
            if (field := cell.column.field) and field.style == "constant":
                return reworded(found, cell.text, field.type, self.model)
            if cell.column.holds_numbers and not field:
                return reworded(found, cell.text, NUMBER, self.model)
        return found

    def in_expansion(self, span: Span, message: str) -> CellRef | None:
        above = bisect_right(self.entries, (span.line, span.column), key=lambda entry: entry[0])
        if span.file.name != self.file.name or not above:
            return None
        _, _, name, *inside = self.entries[above - 1][1].split(".")
        return _place(self.by_id[name], ".".join(inside), message)

    def in_game(self, found: Diagnostic) -> CellRef | None:
        """Blame an error in the game's own files on the row that it is in or names, or else on the only changed row."""
        named = re.findall(r"`(\w+)`", found.message)
        for change in self.changes:
            if change.component:
                for span, path in [(change.component.span, ""), *_entries(change.component.node.entries, "")]:
                    if span == found.span:
                        return _place(change, path, found.message)
        suspects = [change for change in self.changes if change.id in named] or self.changes
        return _place(suspects[0], "", found.message) if len(suspects) == 1 else None


def _entries(entries: dict[str, Node], prefix: str) -> Iterator[tuple[Span, str]]:
    for key, node in entries.items():
        yield node.where, f"{prefix}{key}"
        yield from _entries(node.entries, f"{prefix}{key}.")


def _place(change: RowChange, path: str, message: str) -> CellRef:
    """The cell at a path inside a component. For an error in the whole, the cell that the message names."""
    cells, prefix = change.cells, f"{path}." if path else ""
    if change.after is None:
        return cells[REMOVE].place
    inside = [cell.column.name for cell in change.edited if cell.column.name.startswith(prefix)]
    named = [f"{prefix}{word}" for word in re.findall(r"`(\w+)`", message) if word != change.id]
    likeliest = (path, *named, *(inside if path or change.component else ()), ID)
    return cells[next(name for name in likeliest if name in cells)].place
