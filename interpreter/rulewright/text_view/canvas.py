"""A picture that is made of characters, put anywhere and in any order."""

from rich.text import Text

Spot = tuple[int, int]
"""A column and a row."""


class Canvas:
    def __init__(self) -> None:
        self._characters: dict[Spot, Text] = {}

    def put(self, at: Spot, text: Text) -> None:
        """Centres the text there, over whatever was put before."""
        column, row = at[0] - (text.cell_len - 1) // 2, at[1]
        whole = Text.assemble(text)  # its own style becomes a span, which each character keeps
        for character in (whole[number] for number in range(len(whole))):
            if not (width := character.cell_len):  # an accent, say
                self._characters[column - 1, row] = self._characters.get((column - 1, row), Text()) + character
                continue
            self._characters |= {(column + offset, row): Text() if offset else character for offset in range(width)}
            column += width

    @property
    def columns(self) -> range:
        return _span([column for column, _ in self._characters])

    @property
    def rows(self) -> range:
        return _span([row for _, row in self._characters])

    def lines(self, columns: range | None = None) -> list[Text]:
        """One for each of its rows."""
        columns, gap = columns or self.columns, Text(" ")
        lines = [Text().join(self._characters.get((column, row), gap) for column in columns) for row in self.rows]
        for line in lines:
            line.rstrip()
        return lines


def _span(numbers: list[int]) -> range:
    return range(min(numbers, default=0), max(numbers, default=-1) + 1)
