"""Adds columns to the text of a sheet, and leaves the rest of it as it is."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from rulewright.diagnostics import SourceFile, Span
from rulewright.packs.csv_reader import column_name, read_rows
from rulewright.packs.migration.yaml_edits import TextEdit
from rulewright.packs.nodes import Node


def flags_beside(sheet: SourceFile, flags: Iterable[tuple[str, Node]]) -> Iterator[TextEdit]:
    """Each flag is a column's name, and a cell of the row in which it is to be true.

    A new column goes before that cell's own. So a row that ends early needs no change.
    """
    rows = list(read_rows(sheet))
    places = {(cell.span.line, cell.span.column): (row, at) for row in rows for at, cell in enumerate(row)}
    flagged: dict[tuple[str, Span], set[tuple[str, ...]]] = defaultdict(set)
    for name, cell in flags:
        flagged[name, cell.where].add(_texts(places[cell.span.line, cell.span.column][0]))
    for (name, title), marked in flagged.items():
        header, at = places[title.line, title.column]
        names = [column_name(cell.text.lower()) for cell in header]
        separator, new_title = header[1].span.source_line[_edge(header[1]).start[1] - 1], name
        if name in names:
            at, separator, new_title = names.index(name), "", ""
        for row in rows[rows.index(header) :]:
            if at < len(row):
                text = new_title if row is header else "true" * (_texts(row) in marked)
                yield _edge(row[at])._replace(text=text + separator)


def _texts(row: list[Node]) -> tuple[str, ...]:
    return tuple(cell.text for cell in row)


def _edge(cell: Node) -> TextEdit:
    """An edit that adds nothing yet, where the cell begins, before any space or quote."""
    place = cell.span.line - 1, len(cell.span.source_line[: cell.span.column - 1].rstrip(' "'))
    return TextEdit(place, place, "")
