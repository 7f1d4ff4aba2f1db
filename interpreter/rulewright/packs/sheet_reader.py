"""A sheet of components to nodes.

The header names the columns; a dotted name such as `ability.after` reaches inside a field. An empty cell leaves the
field out.
"""

import re

from rulewright.diagnostics import Report, RulesError, SourceFile, Span
from rulewright.packs.nodes import TRUTH_WORDS, Node
from rulewright.packs.spreadsheets.columns import LABEL, TEXT, Titles
from rulewright.packs.spreadsheets.sheet_file import SheetFile
from rulewright.packs.spreadsheets.table import Entry, Table
from rulewright.packs.spreadsheets.terms import SheetOptions, Terms
from rulewright.packs.spreadsheets.values import problem_with_value


def read_sheet(file: SourceFile, kind: str, report: Report) -> Node:
    """For an editor, which knows nothing of the game: every column is taken for a field."""
    return sheet_tree(SheetFile(file.name, file.text, file.layer), kind, Terms(), SheetOptions(), report)[0]


def sheet_tree(
    file: SheetFile, kind: str, terms: Terms, options: SheetOptions, report: Report
) -> tuple[Node, set[str]]:
    """The tree of a YAML file that holds the same components, and the ids of those that have an error."""
    term = next((one for one in terms.kinds if one.id == kind), None)
    titles = Titles(kind, term, options)
    table = Table(file.rows, file.span_of, kind, titles, terms, options, report, term is not None, file.widths)
    components: dict[str, Node] = {}
    for entry in table.entries():
        table.unread_ids.add(entry.id.text)
        with report.recovering():
            components[entry.id.text] = _component(entry, table, file)
    top = file.span_of(table.header, 1)
    tree = Node({"components": Node({kind: Node(components, top, top)}, top, top)}, top)
    return tree, table.unread_ids - components.keys()


def _component(entry: Entry, table: Table, file: SheetFile) -> Node:
    where, faults = file.span_of(entry.id.row, entry.id.column), Report()
    component = Node({}, where, where)
    for key, (text, row, column) in entry.cells.items():
        written = file.cells[row - 1][column - 1] if column <= len(file.cells[row - 1]) else Node("", where)
        title: Span = file.span_of(table.header, column)
        if key not in (LABEL, TEXT) and (problem := problem_with_value(text, table.field_of(key).type == "number")):
            is_prose = key in table.titles.fields and table.field_of(key).type == "text" and text[0] != "#"
            if not is_prose:
                faults.error(written.span, "sheet", *problem)
        cell = Node(text, written.span, title, "plain" if text == written.text else "respelled")
        if key.endswith(".priority"):  # a plain integer in the schema, where `2.0` would not pass
            cell = cell.with_value(re.sub(r"[.,]00?$", "", text))
        if key == "stand_in" and text not in TRUTH_WORDS:
            cell = cell.with_value(tuple(Node(field, cell.span) for field in re.split(r"[\s,;]+", text)))
        component = _with_path(component, key.split("."), cell)
    if faults.diagnostics:
        raise RulesError(faults.diagnostics)
    return component


def _with_path(parent: Node, path: list[str], cell: Node) -> Node:
    if len(path) > 1:
        cell = _with_path(parent.get(path[0]) or Node({}, cell.span, cell.span), path[1:], cell)
    return parent.with_entry(path[0], cell)
