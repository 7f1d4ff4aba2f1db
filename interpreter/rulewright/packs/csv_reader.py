"""CSV text to rows of cells, for the sheets in a pack and for those given to `import`."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress

from rulewright.diagnostics import RulesError, SourceFile, Span
from rulewright.packs.nodes import Node

_SEPARATORS = ",;\t"
_SAMPLED_LINES = 50
_GARBLED_MARK = "\ufeff".encode().decode("cp1252")
_HEADER_LINE = re.compile(r'(?i)(^|[,;\t])[ "]*id[ "]*($|[,;\t])')


def read_rows(file: SourceFile, separator: str | None = None) -> Iterator[list[Node]]:
    """Every row, empty ones included. A cell is a text without its outer spaces, and has its position in the file."""
    if file.text.lstrip('"').startswith((_GARBLED_MARK, "\ufeff")):
        message = "This file starts with a second byte order mark: it was read in the wrong encoding, and saved again."
        hint = f"Delete the `{_GARBLED_MARK}`, which may be invisible, and check that no accents were garbled with it."
        raise RulesError.at(Span(file, 1, 1, len(_GARBLED_MARK)), "encoding", message, hint)
    separator = separator or _separator_of(file.lines)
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


def _separator_of(lines: list[str]) -> str:
    """The most frequent in a header that says `id`. Otherwise the one that splits the most rows into as many cells."""

    def evenness(separator: str) -> tuple[int, int]:
        widths = Counter[int]()
        with suppress(csv.Error):
            widths.update(len(row) for row in csv.reader(lines[:_SAMPLED_LINES], delimiter=separator) if any(row))
        return max(((count, width) for width, count in widths.items() if width > 1), default=(0, 0))

    if header := next(filter(_HEADER_LINE.search, lines), None):
        return max(_SEPARATORS, key=header.count)
    return max(_SEPARATORS, key=evenness)


def column_name(title: str) -> str:
    """`sun steps` and `sun-steps` both name the column `sun_steps`."""
    return re.sub(r"[\s-]+", "_", title.strip())
