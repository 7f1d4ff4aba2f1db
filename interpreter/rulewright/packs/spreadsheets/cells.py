"""A sheet's cells, whatever file they came from."""

from enum import Enum

Problem = tuple[str, str]
"""A message and its hint."""


class UnreadableCell(Enum):
    """A workbook's cell with no value to read. It is an error only if the cell is needed."""

    DATE = (
        "The spreadsheet has turned this cell into a date or a time.",
        "Format the cell as text, and type the value again.",
    )
    UNCALCULATED = (
        "This cell has a formula, but no result was saved with it.",
        "Open the workbook in a spreadsheet, and save it again. In LibreOffice, first press Ctrl+Shift+F9.",
    )
    ERROR = ("This cell holds a spreadsheet's error.", "Mend its formula, and save again.")
    MERGED = ("This cell is merged with the one to its left.", "Unmerge them.")

    @property
    def mark(self) -> str:
        """What stands for it in the text of a tab."""
        return f"\ufffc{self.name}"


Content = str | UnreadableCell
Rows = dict[int, dict[int, Content]]
"""By row and column, from 1 and in order, without the empty cells."""


def address(row: int, column: int) -> str:
    letters = ""
    while column:
        column, last = divmod(column - 1, 26)
        letters = chr(ord("A") + last) + letters
    return f"{letters}{row}"
