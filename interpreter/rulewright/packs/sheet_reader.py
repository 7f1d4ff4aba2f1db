"""A CSV sheet of components to nodes.

The file's name, up to its first dot, is the kind. The first row names the columns, one of them `id`; a dotted name
such as `ability.after` reaches inside a field. An empty cell leaves the field out.
"""

import re
from collections.abc import Iterator
from itertools import chain, islice

from rulewright.diagnostics import Report, RulesError, SourceFile, Span
from rulewright.packs.csv_reader import HEADER_ROWS, NO_HEADER, column_name, find_header, read_rows
from rulewright.packs.nodes import TRUTH_WORDS, Node

Problem = tuple[str, str]
"""A message and its hint."""

SPREADSHEET_ERROR = ("This cell holds a spreadsheet's error.", "Mend its formula, and save again.")
# As formulas, `(3)` would be read as 3, `#REF!` as a comment, and the `E` of `3.00E+00` as a resource.
_MISLEADING = [
    (re.compile(r"\([0-9]+\)"), ("A spreadsheet may mean a negative number by this.", "Write it with `-`, or bare.")),
    (re.compile(r"#(N/A|[A-Z/0]+[!?])"), SPREADSHEET_ERROR),
    (re.compile(r"-?[0-9][.,][0-9]+E[+-][0-9]+"), ("This is scientific notation.", "Format the cell as a number.")),
]
_IDS_OF_TOTALS = {"total", "totals", "subtotal", "sum", "average"}


def read_sheet(file: SourceFile, kind: str, report: Report) -> Node:
    """The sheet as the tree of a YAML file that holds the same components."""
    header, rows = _header_and_rows(file)
    names, top = [column_name(cell.text.lower()) for cell in header], header[0].span
    for position, name in enumerate(names):
        if name and name in names[:position]:
            first = header[names.index(name)].span
            report.clash(header[position].span, "duplicate", f"There are two columns named `{name}`.", first)
        if whole := next((other for other in names if other and name.startswith(f"{other}.")), None):
            message = f"`{name}` is a part of `{whole}`, which has a column of its own."
            raise RulesError.at(header[position].span, "sheet", message, "Keep one of the two.")

    components: dict[str, Node] = {}
    for row in rows:
        with report.recovering():
            name_cell, component = _component(row, names, header)
            if name_cell.text in components:
                message = f"`{name_cell.text}` is given twice."
                report.clash(name_cell.span, "duplicate", message, components[name_cell.text].where)
            else:
                components[name_cell.text] = component
    return Node({"components": Node({kind: Node(components, top, top)}, top, top)}, top)


def problem_with_value(text: str) -> Problem | None:
    """Why a cell that a spreadsheet wrote would be misread as a formula, if it would."""
    return next((problem for pattern, problem in _MISLEADING if pattern.fullmatch(text)), None)


def problem_with_id(name: str, has_label: bool) -> Problem | None:
    """A row of totals would otherwise become a card, with as many copies as all the others together."""
    if name.lower() in _IDS_OF_TOTALS and not has_label:
        return "This row seems to sum up the others.", "Delete the row. If it is a component, give it a `label`."
    return None


def _header_and_rows(file: SourceFile) -> tuple[list[Node], Iterator[list[Node]]]:
    rows = (row for row in read_rows(file) if any(cell.text for cell in row))
    top = list(islice(rows, HEADER_ROWS))
    found = find_header(enumerate(dict(enumerate(cell.text for cell in row)) for row in top))
    if found is None:
        likeliest = (row[0].span for row in top if sum(bool(cell.text) for cell in row) > 1)
        raise RulesError.at(next(likeliest, Span(file, 1, 1)), "sheet", NO_HEADER)
    return top[found[0]], chain(top[found[0] + 1 :], rows)


def _component(row: list[Node], names: list[str], header: list[Node]) -> tuple[Node, Node]:
    for position, cell in enumerate(row):
        if cell.text and (position >= len(names) or not names[position]):
            hint = "If this belongs to the cell before it, put that cell's text in double quotes."
            raise RulesError.at(cell.span, "sheet", "This cell is in a column that has no name.", hint)
    cells = {name: cell for name, cell in zip(names, row, strict=False) if cell.text}
    if "id" not in cells:
        raise RulesError.at(row[0].span, "sheet", "This row has no id.")
    name_cell = cells.pop("id")
    if problem := problem_with_id(name_cell.text, "label" in cells):
        raise RulesError.at(name_cell.span, "sheet", *problem)
    component = Node({}, name_cell.span, name_cell.span)
    for name, cell in cells.items():
        if name not in ("label", "text") and (problem := problem_with_value(cell.text)):
            raise RulesError.at(cell.span, "sheet", *problem)
        if name.endswith(".priority"):  # a plain integer in the schema, where `2.0` would not pass
            cell = cell.with_value(re.sub(r"[.,]00?$", "", cell.text))
        if name == "stand_in" and cell.text not in TRUTH_WORDS:
            cell = Node(tuple(cell.with_value(field) for field in re.split(r"[\s,;]+", cell.text)), cell.span)
        component = _with_path(component, name.split("."), Node(cell.value, cell.span, header[names.index(name)].span))
    return name_cell, component


def _with_path(parent: Node, path: list[str], cell: Node) -> Node:
    if len(path) > 1:
        cell = _with_path(parent.get(path[0]) or Node({}, cell.span, cell.span), path[1:], cell)
    return parent.with_entry(path[0], cell)
