"""CSV text to rows of cells, for the sheets in a pack and for those given to `import`."""

import csv
import re
from collections.abc import Iterable, Iterator, Mapping
from itertools import islice

from rulewright.diagnostics import RulesError, SourceFile, Span
from rulewright.packs.nodes import Node

HEADER_ROWS = 10
"""How many non-empty rows are searched for the header. Those above it are titles, notes, or Excel's `sep=;`."""
NO_HEADER = "The first row of a sheet names its columns, and one must be `id`."
_HEADER_LINE = re.compile(r'(?i)(^|[,;\t])[ "]*id[ "]*($|[,;\t])')


def read_rows(file: SourceFile) -> Iterator[list[Node]]:
    """Every row, empty ones included. A cell is a text without its outer spaces, and has its position in the file.

    The separator is whichever of comma, semicolon and tab is most frequent in the header.
    """
    separator = max(",;\t", key=next(filter(_HEADER_LINE.search, file.lines), file.lines[0]).count)
    raw_cell = re.compile(f' *"(?:[^"]|"")*"|[^{separator}\n]*')
    reader = csv.reader((f"{line}\n" for line in file.lines), delimiter=separator, skipinitialspace=True, strict=True)
    lines_read = 0
    try:
        for values in reader:
            # The csv module gives no positions, so walk the row's own text beside its values.
            raw, row = "\n".join(file.lines[lines_read : reader.line_num]), []
            offset, line, line_start = 0, lines_read + 1, 0
            for value in values:
                match = raw_cell.match(raw, offset)
                assert match
                start = match.end() - len(match[0].lstrip(' "'))
                text = value.replace("\u00a0", " ").strip()
                row.append(Node(text, Span(file, line, start - line_start + 1, max(len(text), 1))))
                if "\n" in match[0]:
                    line, line_start = line + match[0].count("\n"), offset + match[0].rindex("\n") + 1
                offset = min(match.end() + 1, len(raw))
            lines_read = reader.line_num
            yield row
    except csv.Error as error:
        where = Span(file, lines_read + 1, 1)
        message = "A double quote in this row is not closed, or is followed by more text."
        message = "A cell of this row is too long." if "limit" in str(error) else message
        raise RulesError.at(where, "sheet", message, 'Inside quotes, write a quote as "".') from None


def find_header(rows: Iterable[tuple[int, Mapping[int, object]]]) -> tuple[int, int] | None:
    """The row and column of the first cell that says `id`, given the non-empty rows and their cells by number."""
    for number, row in islice(rows, HEADER_ROWS):
        for column, cell in row.items():
            if isinstance(cell, str) and cell.strip().lower() == "id":
                return number, column
    return None


def column_name(title: str) -> str:
    """`sun steps` and `sun-steps` both name the column `sun_steps`."""
    return re.sub(r"[\s-]+", "_", title.strip())
