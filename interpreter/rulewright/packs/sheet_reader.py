"""A CSV sheet of components to nodes.

The file's name, up to its first dot, is the kind. The first row names the columns, one of them `id`; a dotted name
such as `ability.after` reaches inside a field. An empty cell leaves the field out.
"""

import csv
import re
from collections.abc import Iterator
from itertools import islice

from rulewright.diagnostics import Report, RulesError, SourceFile, Span
from rulewright.packs.nodes import TRUTH_WORDS, Node

# What a spreadsheet writes that a formula would read as something else: a plain 3, and a comment.
_MISLEADING = [
    (re.compile(r"\([0-9]+\)"), "A spreadsheet may mean a negative number by this.", "Write it with `-`, or bare."),
    (re.compile(r"#(N/A|[A-Z/0]+[!?])"), "This cell holds a spreadsheet's error.", "Mend its formula, and save again."),
]
# Such a row would otherwise be dealt as a card, as many times as all the others together.
_SUMMING_UP = {"total", "totals", "subtotal", "sum", "average"}
_LOWEST_HEADER = 10


def read_sheet(file: SourceFile, kind: str, report: Report) -> Node:
    """The sheet as the tree of a YAML file that holds the same components."""
    rows = _rows(file)
    header = _header(rows, file)
    names, top = [re.sub(r"[\s-]+", "_", cell.text.lower()) for cell in header], header[0].span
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


def _header(rows: Iterator[list[Node]], file: SourceFile) -> list[Node]:
    """The rows above it are titles and notes, or the `sep=;` that some programs write."""
    likeliest = None
    for row in islice(rows, _LOWEST_HEADER):
        texts = [cell.text.lower() for cell in row if cell.text]
        if "id" in texts:
            return row
        likeliest = likeliest or (row[0].span if len(texts) > 1 else None)
    raise _no_header(likeliest or Span(file, 1, 1))


def _no_header(span: Span) -> RulesError:
    return RulesError.at(span, "sheet", "The first row of a sheet names its columns, and one must be `id`.")


def _component(row: list[Node], names: list[str], header: list[Node]) -> tuple[Node, Node]:
    for position, cell in enumerate(row):
        if cell.text and (position >= len(names) or not names[position]):
            hint = "If this belongs to the cell before it, put that cell's text in double quotes."
            raise RulesError.at(cell.span, "sheet", "This cell is in a column that has no name.", hint)
    cells = {name: cell for name, cell in zip(names, row, strict=False) if cell.text}
    if "id" not in cells:
        raise RulesError.at(row[0].span, "sheet", "This row has no id.")
    name_cell = cells.pop("id")
    if name_cell.text.lower() in _SUMMING_UP and "label" not in cells:
        hint = "Delete the row. If it is a component, give it a `label`."
        raise RulesError.at(name_cell.span, "sheet", "This row seems to sum up the others.", hint)
    component = Node({}, name_cell.span, name_cell.span)
    for name, cell in cells.items():
        for pattern, message, advice in _MISLEADING if name not in ("label", "text") else ():
            if pattern.fullmatch(cell.text):
                raise RulesError.at(cell.span, "sheet", message, advice)
        if name.endswith(".priority"):  # the one number that is no formula
            cell = cell.with_value(re.sub(r"[.,]00?$", "", cell.text))
        if name == "stand_in" and cell.text not in TRUTH_WORDS:
            cell = Node(tuple(cell.with_value(field) for field in re.split(r"[\s,;]+", cell.text)), cell.span)
        component = _with_path(component, name.split("."), Node(cell.value, cell.span, header[names.index(name)].span))
    return name_cell, component


def _with_path(parent: Node, path: list[str], cell: Node) -> Node:
    if len(path) > 1:
        cell = _with_path(parent.get(path[0]) or Node({}, cell.span, cell.span), path[1:], cell)
    return parent.with_entry(path[0], cell)


def _rows(file: SourceFile) -> Iterator[list[Node]]:
    headers = (line for line in file.lines if re.search(r'(?i)(^|[,;\t])[ "]*id[ "]*($|[,;\t])', line))
    separator = max(",;\t", key=next(headers, file.lines[0]).count)
    raw_cell = re.compile(f' *"(?:[^"]|"")*"|[^{separator}\n]*')
    reader = csv.reader((f"{line}\n" for line in file.lines), delimiter=separator, skipinitialspace=True, strict=True)
    line = 0
    try:
        for values in reader:
            # The csv module gives no columns, so walk the row's own text beside its values.
            raw, offset, row = "\n".join(file.lines[line : reader.line_num]), 0, []
            for value in values:
                match = raw_cell.match(raw, offset)
                assert match
                start = offset + len(match[0]) - len(match[0].lstrip(' "'))
                text = value.replace("\u00a0", " ").strip()
                column = start - raw.rfind("\n", 0, start)
                row.append(Node(text, Span(file, line + 1 + raw.count("\n", 0, start), column, max(len(text), 1))))
                offset = min(match.end() + 1, len(raw))
            line = reader.line_num
            if any(cell.text for cell in row):
                yield row
    except csv.Error:
        message = "A double quote in this row is not closed, or is followed by more text."
        raise RulesError.at(Span(file, line + 1, 1), "sheet", message, 'Inside quotes, write a quote as "".') from None
