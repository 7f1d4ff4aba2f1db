"""Reads an OpenDocument workbook, as LibreOffice saves it."""

import io
from collections.abc import Iterator

from odfdo import Document, Element

from rulewright.packs.spreadsheets.cells import Content, UnreadableCell
from rulewright.packs.spreadsheets.tabs import Tabs, number_text

_SPACES = {"text:tab": "\t", "text:line-break": "\n", "text:s": " "}
_MOST_SPACES = 100


def read_tabs(data: bytes, tabs: Tabs) -> None:
    document = Document(io.BytesIO(data))
    hidden = "//style:style[style:table-properties/@table:display='false']/@style:name"
    hidden_styles = set(map(str, document.content.xpath(hidden)))
    for table in document.body.get_elements("table:table"):
        tabs.start(_attribute(table, "table:name"), _attribute(table, "table:style-name") in hidden_styles)
        merges = []
        # Like rows and cells are stored once, with a count. The empty ones at the end may count a million.
        for top, height, row in _repeated(table, "descendant::table:table-row", "table:number-rows-repeated"):
            for left, width, cell in _repeated(row, "table:*", "table:number-columns-repeated"):
                if cell.tag == "table:table-cell" and (content := _content(cell)):
                    tabs.check(max(top + height, left + width), 2**20 + 1, "rows or columns")
                    tabs.visit(height * width)
                    across, down = (_count(cell, f"table:number-{one}-spanned") for one in ("columns", "rows"))
                    merges += [(left, top, left + across - 1, top + down - 1)] * (across * down > 1)
                    for number in range(top, top + height):
                        for column in range(left, left + width):
                            tabs.put(number, column, content)
        rows = tabs.found[-1].rows
        tabs.visit(max(rows, default=0) + sum(max(row) - len(row) for row in rows.values()))
        for area in merges:
            tabs.merge(*area)


def _attribute(element: Element, name: str) -> str:
    return element.get_attribute_string(name) or ""


def _count(element: Element, name: str) -> int:
    return max(int(_attribute(element, name) or 1), 1)


def _repeated(parent: Element, path: str, count: str) -> Iterator[tuple[int, int, Element]]:
    """Each child with the position at which it starts, and how many times it stands there."""
    position = 1
    for child in parent.get_elements(path):
        yield position, (times := _count(child, count)), child
        position += times


def _content(cell: Element) -> Content:
    sort = _attribute(cell, "office:value-type")
    if _attribute(cell, "calcext:value-type") == "error":
        return UnreadableCell.ERROR
    if sort in ("date", "time"):
        return UnreadableCell.DATE
    if sort == "boolean":
        return _attribute(cell, "office:boolean-value")
    paragraphs = cell.get_elements("text:p")
    if sort == "float" and _attribute(cell, "office:value") in ("0", "1"):  # it may be formatted as a truth value
        if (shown := "".join(map(_text, paragraphs))) in ("TRUE", "FALSE"):
            return shown.lower()
    if sort in ("float", "currency", "percentage") and (value := _attribute(cell, "office:value")):
        return f"{number_text(float(value) * 100)}%" if sort == "percentage" else number_text(float(value))
    if not paragraphs and sort != "string" and _attribute(cell, "table:formula"):
        return UnreadableCell.UNCALCULATED
    return "\n".join(map(_text, paragraphs)) or _attribute(cell, "office:string-value")


def _text(element: Element) -> str:
    """The library's own would write a link as Markdown."""
    if element.tag in _SPACES:
        return _SPACES[element.tag] * min(_count(element, "text:c"), _MOST_SPACES)
    return (element.text or "") + "".join(_text(child) + (child.tail or "") for child in element.children)
